//! `aqf mcp`. No result has an output schema, since some clients hold errors and "pending" to it as well.

mod arguments;
mod escaped_stdout;
mod images;
mod inline;
mod relayed;
mod stdio;
mod tools;
mod view_files;

use anyhow::Result;
use aqf_form::Problems;
use rmcp::model::{
    CallToolRequestParams, CallToolResponse, CallToolResult, Implementation, ListToolsResult, PaginatedRequestParams,
    ReadResourceRequestParams, ReadResourceResponse, ServerCapabilities, ServerConfig, Tool,
};
use rmcp::service::RequestContext;
use rmcp::{ErrorData, RoleServer, ServerHandler, ServiceExt};
use serde_json::{Value as Json, json};

use crate::args::{Mcp, create_key};
use crate::output::Exit;
use crate::relay::Client;
use arguments::Arguments;
use relayed::Relayed;
use tools::Tools;

pub async fn serve(args: Mcp) -> Result<Exit> {
    let client = args.relay.origin().map(|origin| Client::new(origin, create_key()));
    let stdio = stdio::Stdio::open();
    let relayed = client
        .transpose()?
        .map(|client| Relayed::new(client, stdio.connection.clone()));
    match Tools::new(args, relayed).serve(stdio).await {
        Ok(service) => _ = service.waiting().await?,
        Err(rmcp::service::ServerInitializeError::ConnectionClosed(_)) => {}
        Err(error) => return Err(error.into()),
    }
    Ok(Exit::Success)
}

fn result_of(outcome: Result<Json, Problems>) -> CallToolResult {
    outcome.map_or_else(
        |problems| {
            let next = "Mend every problem, then call again.";
            CallToolResult::structured_error(json!({ "status": "error", "problems": problems, "next": next }))
        },
        CallToolResult::structured,
    )
}

impl ServerHandler for Tools {
    fn get_info(&self) -> ServerConfig {
        let mut capabilities = ServerCapabilities::builder().enable_resources().enable_tools().build();
        capabilities.extensions = serde_json::from_value(inline::as_extension()).ok();
        ServerConfig::new(capabilities)
            .with_server_info(Implementation::new("aqf", env!("CARGO_PKG_VERSION")))
            .with_instructions(if self.relayed.is_some() {
                "Ask a person typed questions, on any device: ask_questions, then wait_for_answers."
            } else {
                "Ask a person typed questions. At this computer: ask_questions, then wait_for_answers. \
                 Elsewhere: make_link, then read_answers on what they paste back."
            })
    }

    async fn list_tools(
        &self,
        _: Option<PaginatedRequestParams>,
        context: RequestContext<RoleServer>,
    ) -> Result<ListToolsResult, ErrorData> {
        let mut tools: Vec<Tool> =
            serde_json::from_str(include_str!("../../assets/mcp-tools.json")).expect("it is generated");
        inline::fit(&mut tools, self.shows_inline(&context));
        if self.relayed.is_some() {
            relayed::describe(&mut tools);
        }
        Ok(ListToolsResult::with_all_items(tools))
    }

    async fn read_resource(
        &self,
        request: ReadResourceRequestParams,
        _: RequestContext<RoleServer>,
    ) -> Result<ReadResourceResponse, ErrorData> {
        inline::read_view(&request.uri)
    }

    async fn call_tool(
        &self,
        call: CallToolRequestParams,
        context: RequestContext<RoleServer>,
    ) -> Result<CallToolResponse, ErrorData> {
        let arguments = Arguments::from(call.arguments.unwrap_or_default());
        let is_inline = self.shows_inline(&context);
        let result = match call.name.as_ref() {
            "ask_questions" if is_inline => self.ask_inline(&arguments).await,
            "submit_answers" if is_inline => self.submit_answers(&arguments).await,
            "form_state" if is_inline => self.form_state(&arguments).await,
            "file_part" if is_inline => self.file_part(&arguments).await,
            "ask_questions" => result_of(match &self.relayed {
                Some(relayed) => self.ask_through(relayed, &arguments).await,
                None => self.ask_in_browser(&arguments).await,
            }),
            "wait_for_answers" => {
                let waited = context.ct.run_until_cancelled(self.wait_for_answers(&arguments)).await;
                images::with_pictures(result_of(waited.unwrap_or(Ok(json!({ "status": "pending" })))))
            }
            "make_link" => result_of(self.make_link(&arguments).await),
            "read_answers" => result_of(self.read_answers(&arguments).await),
            name => return Err(ErrorData::invalid_params(format!("There is no tool {name}."), None)),
        };
        Ok(result.into())
    }
}
