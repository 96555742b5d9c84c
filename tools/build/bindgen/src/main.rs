//! Writes the JavaScript glue for a wasm file, and drops bytes from both that nobody reads.
//!
//! Unlike an installed wasm-bindgen, this always matches Cargo.lock, and it builds ten times sooner.

use anyhow::{Result, bail, ensure};
use std::{cmp::Reverse, fs, path::Path};
use wasm_bindgen_cli_support::Bindgen;

/// The exports that www/solver/wasm.ts knows by name.
const READ_BY_LOADER: [&str; 2] = ["memory", "__wbindgen_start"];

/// The longer parts of the standard library's panic messages.
const PANIC_PHRASES: [&str; 9] = [
    "cannot access a Thread Local Storage value during or after destruction",
    "index out of bounds: the len is ",
    " out of range for slice of length ",
    "slice index starts at ",
    "attempt to divide by zero",
    "chunk size must be non-zero",
    "RefCell already mutably borrowed",
    "RefCell already borrowed",
    "dest is out of bounds",
];

/// Replaces panic messages and source paths with zeros, which compress well. Nothing reads them,
/// because `main` makes every panic trap at once.
fn blank_panic_texts(data: &mut [u8]) {
    for text in data.split_mut(|&byte| byte == 0) {
        // Most of Rust's strings end with no zero, so one that is in use could stand just before a path.
        if text.ends_with(b".rs") && (text.starts_with(b"src/") || text.starts_with(b"/rustc/")) {
            text.fill(0);
        }
    }
    for phrase in PANIC_PHRASES.map(str::as_bytes) {
        while let Some(start) = data.windows(phrase.len()).position(|text| text == phrase) {
            data[start..][..phrase.len()].fill(0);
        }
    }
}

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [wasm, folder] = arguments.as_slice() else {
        bail!("usage: bindgen <wasm file> <output folder>");
    };
    // The bundler target leaves instantiation to us, so it can be lazy and either sync or async.
    let mut output = Bindgen::new()
        .input_path(wasm)
        .out_name("solver")
        .bundler(true)?
        .typescript(true)
        .generate_output()?;
    let module = output.wasm_mut();

    // A panic ends in a trap, and its message is never shown. If it traps at once instead, wasm-opt
    // can remove all the code that prepares a message.
    for function in module.funcs.iter_mut() {
        if function.name.as_ref().is_some_and(|name| name.contains("::panicking::panic_fmt")) {
            function.kind.unwrap_local_mut().builder_mut().func_body().unreachable_at(0);
        }
    }

    let segments: Vec<_> = module.data.iter().map(|segment| segment.id()).collect();
    for segment in segments {
        blank_panic_texts(&mut module.data.get_mut(segment).value);
    }

    // The names that link the wasm to its glue are said twice, and compress badly.
    let mut renames = Vec::new();
    for (index, import) in module.imports.iter_mut().enumerate() {
        let long = std::mem::replace(&mut import.name, format!("_{index}"));
        renames.push((format!("function {long}"), format!("function _{index}")));
    }
    for (index, export) in module.exports.iter_mut().enumerate() {
        if !READ_BY_LOADER.contains(&export.name.as_str()) {
            let long = std::mem::replace(&mut export.name, format!("_{index}"));
            renames.push((format!("wasm.{long}"), format!("wasm._{index}")));
        }
    }
    output.emit(folder)?;

    let path = Path::new(folder).join("solver_bg.js");
    let mut glue = fs::read_to_string(&path)?;
    // The longest go first, since one name may be the start of another.
    renames.sort_by_key(|(long, _)| Reverse(long.len()));
    for (long, short) in renames {
        // The glue has no use for some exports, but it must define every import.
        ensure!(glue.contains(&long) || long.starts_with("wasm."), "the glue lacks `{long}`");
        glue = glue.replace(&long, &short);
    }
    Ok(fs::write(path, glue)?)
}
