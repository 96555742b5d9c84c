// Early Node 18 can spin forever as it shuts down, if any FinalizationRegistry has work left.
// `process.exit` skips that part of the shutdown.
process.on("exit", (code) => process.exit(code));
