// A Bot API on loopback that refuses what Telegram refuses, and notes each such call in `violations`.
import { once } from "node:events";
import { createServer } from "node:http";
import { json as readBody } from "node:stream/consumers";
import { eventually } from "./scratch.js";

export const TOKEN = "4242:very-secret-token";

export const refusal = (error_code, description, parameters) => ({ ok: false, error_code, description, parameters });

function faultIn({ text, parse_mode, entities = [], reply_markup }) {
  const rows = reply_markup?.inline_keyboard ?? [];
  const isBad = ({ text, callback_data }) => !text.trim() || !callback_data || Buffer.byteLength(callback_data) > 64;
  if (!text.trim() || text.length > LONGEST_MESSAGE) return "message is empty or too long";
  if (parse_mode) return "this fake reads no markup";
  if (entities.some(({ offset, length }) => offset + length > text.length)) return "entity is outside the text";
  if (rows.flat().length > 100 || rows.some((row) => row.length > 8)) return "reply markup is too long";
  if (rows.flat().some(isBad)) return "BUTTON_DATA_INVALID";
}

const LONGEST_MESSAGE = 4096;

/** With `topic`, the chat is a forum whose other topics are closed. */
export async function fakeTelegram(t, chat, topic) {
  const fake = { messages: [], updates: [], unanswered: new Set(), violations: [], faults: {} };
  let [lastId, lastUpdate, quietUntil] = [100, 7000, 0];
  let formerChat;
  let wanted = [];
  const violation = (code, description, parameters) => {
    fake.violations.push(description);
    return refusal(code, description, parameters);
  };
  const ok = (result) => ({ ok: true, result });

  function write(body, store) {
    if (body.chat_id === formerChat)
      return refusal(400, "Bad Request: group chat was upgraded to a supergroup chat", { migrate_to_chat_id: chat });
    if (!body.message_id && body.message_thread_id !== topic) return refusal(400, "Bad Request: TOPIC_CLOSED");
    if (body.chat_id !== chat) return refusal(400, "Bad Request: chat not found");
    if (Date.now() < quietUntil) return violation(429, "Too Many Requests", { retry_after: 1 });
    quietUntil = Date.now() + (chat < 0 ? 2900 : 900);
    const fault = faultIn(body);
    return fault ? violation(400, `Bad Request: ${fault}`) : store({ text: body.text, markup: body.reply_markup });
  }

  const methods = {
    async getUpdates({ offset = 0, timeout, allowed_updates }, response) {
      if (offset > lastUpdate + 1) return violation(400, "offset skips updates");
      if (!allowed_updates?.includes("callback_query")) return violation(400, "taps are not asked for");
      fake.updates = fake.updates.filter(({ update_id }) => update_id >= offset);
      wanted = allowed_updates;
      const end = Date.now() + timeout * 1000;
      await eventually(() => fake.updates.length || Date.now() >= end || response.closed || fake.isTakenOver);
      return fake.isTakenOver ? refusal(409, "Conflict: terminated by other getUpdates request") : ok(fake.updates);
    },
    sendMessage: (body) =>
      write(body, (content) => {
        fake.messages.push({ message_id: ++lastId, ...content });
        return ok({ message_id: lastId });
      }),
    editMessageText: (body) =>
      write(body, (content) => {
        const old = fake.messages.find(({ message_id }) => message_id === body.message_id);
        if (!old) return violation(400, "Bad Request: message to edit not found");
        const isSame = JSON.stringify(old) === JSON.stringify({ ...old, ...content });
        return isSame ? refusal(400, "Bad Request: message is not modified") : ok(Object.assign(old, content));
      }),
    answerCallbackQuery: ({ callback_query_id, text = "" }) =>
      text.length <= 200 && fake.unanswered.delete(callback_query_id)
        ? ok(true)
        : violation(400, "bad answer to a tap"),
  };

  const server = createServer(async (request, response) => {
    const [, bot, method] = request.url.split("/");
    const body = await readBody(request);
    const fault = fake.faults[method]?.shift();
    if (fault === "hang up") return request.socket.destroy();
    if (fault === "bad gateway") return response.writeHead(502).end("<html>Bad Gateway</html>");
    if (fault?.error_code === 429) quietUntil = Date.now() + fault.parameters.retry_after * 1000 - 100;
    const reply =
      bot === `bot${TOKEN}` ? (fault ?? (await methods[method](body, response))) : refusal(401, `Unauthorized: ${bot}`);
    response.writeHead(reply.error_code ?? 200, { "content-type": "application/json" }).end(JSON.stringify(reply));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());

  const push = (update) => fake.updates.push({ update_id: ++lastUpdate, ...update });

  /** In a group, privacy mode keeps from a bot all but replies and commands. */
  function send({ user = 1, replyTo, ...content }) {
    const quoted = replyTo?.message_id ?? topic;
    const message = {
      message_id: ++lastId,
      date: Math.floor(Date.now() / 1000),
      chat: { id: chat },
      from: { id: user },
      ...(quoted && { reply_to_message: { message_id: quoted } }),
      ...(topic && { message_thread_id: topic, is_topic_message: true }),
      ...content,
    };
    if (chat > 0 || !fake.hasPrivacyMode || replyTo || content.text?.startsWith("/")) push({ message });
    return message;
  }

  return Object.assign(fake, {
    env: { TELEGRAM_BOT_TOKEN: TOKEN, TELEGRAM_API_URL: `http://127.0.0.1:${server.address().port}` },
    shows: (text) => eventually(() => fake.messages.findLast((message) => JSON.stringify(message).includes(text))),
    /** Taps the button with this label once it shows. `forged` replaces parts of the message that it is on. */
    async tap(label, { user = 1, ...forged } = {}) {
      const { message_id, markup } = await fake.shows(`"text":"${label}","callback_data"`);
      const { callback_data: data } = markup.inline_keyboard.flat().find(({ text }) => text === label);
      const id = `tap${lastUpdate}`;
      if (!forged.chat) fake.unanswered.add(id);
      push({
        callback_query: { id, from: { id: user }, data, message: { message_id, chat: { id: chat }, ...forged } },
      });
    },
    send,
    /** As Telegram's apps do, cuts a long text into several messages. Gives the first. */
    say: (text, more) =>
      text.match(RegExp(`.{1,${LONGEST_MESSAGE}}`, "gs")).map((part) => send({ text: part, ...more }))[0],
    edit: (message, text) => wanted.includes("edited_message") && push({ edited_message: { ...message, text } }),
    /** Makes the group a supergroup, in which the bot has no messages yet. */
    upgrade(supergroup) {
      push({ message: { message_id: ++lastId, chat: { id: chat }, migrate_to_chat_id: supergroup } });
      [formerChat, chat, fake.messages, quietUntil] = [chat, supergroup, [], 0];
    },
  });
}
