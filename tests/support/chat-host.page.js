// A chat host's page: the official AppBridge around one sandboxed frame. `viaHost` reaches the test.
import { AppBridge, PostMessageTransport } from "@modelcontextprotocol/ext-apps/app-bridge";

const HANDLERS = ["oncalltool", "onmessage", "onopenlink", "ondownloadfile", "onupdatemodelcontext", "onsetviewstate"];

window.showView = async ({ input, result, hostContext, capabilities, isSilent }) => {
  await window.bridge?.close();
  const frame = document.createElement("iframe");
  frame.title = "Form";
  frame.sandbox = "allow-scripts";
  frame.style = "display: block; width: 100%; height: 0; border: 0";
  document.body.replaceChildren(frame);

  const bridge = new AppBridge(null, { name: "test host", version: "1" }, capabilities, { hostContext });
  for (const name of HANDLERS) bridge[name] = (params) => window.viaHost(name, params);
  bridge.onsizechange = ({ height }) => {
    frame.style.height = `${height}px`;
  };
  bridge.oninitialized = async () => {
    if (isSilent) return;
    await bridge.sendToolInput({ arguments: input });
    await (result ? bridge.sendToolResult(result) : bridge.sendToolCancelled({}));
  };
  await bridge.connect(new PostMessageTransport(frame.contentWindow, frame.contentWindow));
  window.bridge = bridge;
  frame.src = "/view";
};
