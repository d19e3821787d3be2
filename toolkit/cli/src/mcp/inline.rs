//! MCP Apps: the form as a view inside the chat, and the tools that only this view calls.

use aqf_server::{INLINE_VIEW, NotTaken};
use rmcp::model::{CallToolResult, ReadResourceResponse, ReadResourceResult, ResourceContents, Tool};
use rmcp::service::RequestContext;
use rmcp::{ErrorData, RoleServer};
use serde_json::{Value as Json, json};

use super::arguments::Arguments;
use super::result_of;
use super::tools::{Tools, View};

const EXTENSION: &str = "io.modelcontextprotocol/ui";
const MIME_TYPE: &str = "text/html;profile=mcp-app";
const VIEW_PREFIX: &str = "ui://aqf/form-";

/// A result of about 150,000 characters may not reach the view, which then asks for the form.
const LARGEST_ENCLOSED_FORM: usize = 100_000;

/// For the server's capabilities. Some hosts draw no view of a server that does not declare this.
pub fn as_extension() -> Json {
    json!({ EXTENSION: { "mimeTypes": [MIME_TYPE] } })
}

fn is_offered(context: &RequestContext<RoleServer>) -> bool {
    let capabilities = json!(context.client_capabilities());
    let mime_types = capabilities["extensions"][EXTENSION]["mimeTypes"].as_array();
    mime_types.is_some_and(|types| types.contains(&MIME_TYPE.into()))
}

/// Any other host would show the view's tools to the model, which could then answer for the person.
pub fn fit(tools: &mut Vec<Tool>, is_offered: bool) {
    if !is_offered {
        return tools.retain(|tool| tool.meta.is_none());
    }
    let address = format!("{VIEW_PREFIX}{}.html", INLINE_VIEW.fingerprint);
    let meta = json!({ "ui": { "resourceUri": address }, "ui/resourceUri": address });
    if let Some(tool) = tools.iter_mut().find(|tool| tool.name == "ask_questions") {
        tool.meta = serde_json::from_value(meta).ok();
    }
}

/// An old conversation may name an earlier release's view, and gets today's.
pub fn read_view(address: &str) -> Result<ReadResourceResponse, ErrorData> {
    if !address.starts_with(VIEW_PREFIX) {
        return Err(ErrorData::resource_not_found("There is no such resource.", None));
    }
    let meta = json!({ "ui": { "permissions": { "clipboardWrite": {} }, "prefersBorder": true } });
    let contents = ResourceContents::text(&INLINE_VIEW.html, address)
        .with_mime_type(MIME_TYPE)
        .with_meta(serde_json::from_value(meta).expect("it is an object"));
    Ok(ReadResourceResult::new(vec![contents]).into())
}

pub fn rejection(cause: &NotTaken) -> CallToolResult {
    CallToolResult::structured_error(json!({ "status": "error", "error": cause.code() }))
}

impl Tools {
    /// With `--server`, the person is not at this host.
    pub fn shows_inline(&self, context: &RequestContext<RoleServer>) -> bool {
        self.relayed.is_none() && is_offered(context)
    }

    pub async fn ask_inline(&self, arguments: &Arguments) -> CallToolResult {
        let (form, mut warnings) = match self.form_to_ask(arguments) {
            Ok(checked) => checked,
            Err(problems) => return result_of(Err(problems)),
        };
        let (checked, ticket) = (json!(form), self.ticket_for(form));
        let url = self.local_address(&ticket).await.ok();
        if let Some(url) = &url {
            warnings.extend(self.notify(&ticket.form, url).await);
        }
        let handle = self.remember(ticket, url.clone(), View::Expected).await;
        let next = "The form is shown in the chat. Call wait_for_answers with the handle. \
                    Only if the person cannot see the form, give them the url.";
        let reply = json!({ "status": "open", "url": url, "handle": handle, "warnings": warnings, "next": next });
        let mut result = CallToolResult::structured(reply);
        // The text is for the model, which knows the form already.
        if let Some(for_view) = &mut result.structured_content
            && checked.to_string().len() <= LARGEST_ENCLOSED_FORM
        {
            for_view["form"] = checked;
        }
        result
    }

    pub async fn form_state(&self, arguments: &Arguments) -> CallToolResult {
        let Ok(mut asking) = self.asking(arguments).await else {
            return rejection(&NotTaken::Undelivered);
        };
        asking.view = View::Settled;
        if let Some(draft) = arguments.exact_text("draft") {
            asking.draft = draft.into();
            return CallToolResult::structured(json!({ "status": "kept" }));
        }
        CallToolResult::structured(json!({
            "form": *asking.ticket.form,
            "draft": asking.draft,
            "sent": asking.ticket.delivered(),
            "isAwaited": asking.is_collected || asking.ticket.is_awaited(),
        }))
    }

    pub async fn submit_answers(&self, arguments: &Arguments) -> CallToolResult {
        let Ok(mut asking) = self.asking(arguments).await else {
            return rejection(&NotTaken::Undelivered);
        };
        let is_awaited = asking.is_collected || asking.ticket.is_awaited();
        let answers: Json =
            serde_json::from_str(arguments.exact_text("answers").unwrap_or_default()).unwrap_or_default();
        match asking.ticket.submit(&answers, asking.uploads.bytes_of(&answers)) {
            Ok(()) => {
                asking.draft.clear();
                asking.uploads = Default::default();
                CallToolResult::structured(json!({ "status": "received", "isAwaited": is_awaited }))
            }
            Err(cause) => rejection(&cause),
        }
    }
}
