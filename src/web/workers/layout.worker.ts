import { instance } from '@viz-js/viz';
import { type GraphOutline, layOut } from '../graph/layout.js';
import { serve } from '../sandbox/worker.js';

serve(instance().then(viz => ({ layout: (outline: GraphOutline) => layOut(viz, outline) })));
