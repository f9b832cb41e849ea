// Preloaded into a measured process: counts its requests and notes its peak memory.
let requests = 0;
require('node:diagnostics_channel').subscribe('http.client.request.start', () => requests++);
process.on('exit', () => {
  const megabytes = Math.round(process.resourceUsage().maxRSS / 1024);
  require('node:fs').writeFileSync(process.env.PROBE_FILE, JSON.stringify({ requests, megabytes }));
});
