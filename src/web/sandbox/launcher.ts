// The whole script of the sandbox's frame: it starts one worker, and hands it the port to the page.

function launch({ data, ports, source }: MessageEvent<string>): void {
  if (source !== parent) return;
  const worker = new Worker(URL.createObjectURL(new Blob([data], { type: 'text/javascript' })));
  const [jobs, faults] = ports;
  worker.onerror = event => faults.postMessage(event.message);
  worker.postMessage(null, [jobs]);
}

addEventListener('message', launch);
