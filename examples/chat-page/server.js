// A chat page that shows a form in the conversation, and a server that checks the answers. Run it with: node server.js
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { Declined, decode, FormError, link, read } from "agent-question-forms";
import { z } from "zod";

const Booking = z.object({ city: z.string(), nights: z.int().min(1) });
// The element needs no site, so the link's address is never opened.
const form = decode(link(Booking, "https://forms.example", { title: "Your trip" }));

const FILES = {
  "/": ["text/html; charset=utf-8", readFileSync(new URL("index.html", import.meta.url))],
  "/element.js": ["text/javascript", readFileSync(new URL("element.js", import.meta.resolve("agent-question-forms")))],
  "/form": ["application/json", JSON.stringify(form)],
};

/** @param {string} answers as the page sent them */
function replyTo(answers) {
  try {
    const { city, nights } = read(answers, form, { into: Booking });
    return { status: 200, message: `I will look for ${nights} nights in ${city}.` };
  } catch (error) {
    if (error instanceof Declined) return { status: 200, message: "All right, no trip." };
    if (error instanceof FormError) return { status: 422, message: error.message };
    throw error;
  }
}

const server = createServer(async (request, response) => {
  if (request.method === "POST") {
    const { status, message } = replyTo(await text(request));
    return response.writeHead(status, { "content-type": "text/plain; charset=utf-8" }).end(message);
  }
  const [type, body] = FILES[request.url] ?? [];
  response.writeHead(body ? 200 : 404, { "content-type": type ?? "text/plain" }).end(body);
});
server.listen(process.env.PORT ?? 8000, "127.0.0.1", () => console.log(`http://127.0.0.1:${server.address().port}/`));
