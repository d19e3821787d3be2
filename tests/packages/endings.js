// Asks once, and prints how that ended. A line on stdin cancels it, and an argument is its time-out.
import { AskFailed, ask, Declined, TimedOut } from "agent-question-forms";

const form = { id: "f", title: "T", questions: [{ id: "ok", type: "yesno", label: "OK?" }] };
const cancelling = new AbortController();
process.stdin.once("data", () => cancelling.abort());
try {
  const timeout = process.argv[2] && Number(process.argv[2]);
  const { answers } = await ask(form, { timeout, signal: cancelling.signal, onLink: console.log });
  console.log("answered", answers[0].value);
} catch (error) {
  if (error instanceof Declined) console.log("Declined", error.answers.comment);
  else if (error instanceof TimedOut) console.log("TimedOut");
  else if (error instanceof AskFailed) console.log("AskFailed", error.message);
  else if (error === cancelling.signal.reason) console.log("cancelled");
  else throw error;
}
process.stdin.destroy();
