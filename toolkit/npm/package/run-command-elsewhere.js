// Takes the place of run-command.js where there is no Node, so that a bundler for the browser finds no import of it.
export const runCommand = async () => ({
  status: null,
  printed: "",
  said: "ask() runs the aqf command, so it needs Node. In a page, use <aqf-form> or link().",
});
