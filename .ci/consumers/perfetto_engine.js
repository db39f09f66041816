// Runs the engine of Perfetto's user interface, which is built for a web worker, under Node.
//
//   node perfetto_engine.js FOLDER < requests > replies
//
// FOLDER holds engine_bundle.js and its WebAssembly. Requests and replies are TraceProcessorRpcStream messages.
const fs = require("node:fs");
const path = require("node:path");
const vm = require("node:vm");

const folder = process.argv[2];
const worker = vm.createContext({
  WorkerGlobalScope: class {},
  location: { href: "worker" },
  XMLHttpRequest: class {
    open(_method, name) {
      this.response = fs.readFileSync(path.join(folder, path.basename(name)));
    }
    send() {}
  },
  console: new console.Console(process.stderr),
  crypto, performance, setTimeout, clearTimeout, TextDecoder, URL, Uint8Array,
});
vm.runInContext("self = globalThis", worker);
vm.runInContext(fs.readFileSync(path.join(folder, "engine_bundle.js"), "utf8"), worker);

const port = { postMessage: (reply) => process.stdout.write(Buffer.from(reply)) };
worker.onmessage({ data: port });
// The engine gets ready in a promise's callback.
setTimeout(() => port.onmessage({ data: fs.readFileSync(0) }));
