//! The least that a Worker on the `worker` crate can be, as a yardstick for size.

use worker::{Context, Env, Request, Response, Result, event};

#[event(fetch)]
async fn fetch(_: Request, _: Env, _: Context) -> Result<Response> {
    Response::ok("Hello")
}
