import { instance } from '@viz-js/viz';
import { serve } from '../sandbox/worker.js';
import { type GraphOutline, layOut } from '../solve/figures/graph-layout.js';

serve(instance().then(viz => ({ layout: (outline: GraphOutline) => layOut(viz, outline) })));
