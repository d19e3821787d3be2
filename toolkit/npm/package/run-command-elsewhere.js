// Takes the place of run-command.js where there is no Node, so that a bundler for the browser finds no import of it.
const error = "ask() runs the aqf command, so it needs Node. In a page, use <aqf-form> or link().";

export const runCommand = () => ({ send() {}, next: async () => ({ error }), async end() {} });
