//! Compresses the page. A Worker on the free plan has no time for that when it starts.

use std::io::Write;
use std::path::Path;
use std::{env, fs};

use flate2::Compression;
use flate2::write::GzEncoder;

const PAGE: &str = "assets/page.html";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed={PAGE}");
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(&fs::read(PAGE)?)?;
    fs::write(Path::new(&env::var("OUT_DIR")?).join("page.html.gz"), encoder.finish()?)?;
    Ok(())
}
