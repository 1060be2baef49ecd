//! Takes out of a bound program what costs bytes and does nothing for a visitor.

use anyhow::Result;
use walrus::{FunctionKind, Module, ModuleConfig};

/// In a browser a panic has nowhere to print, so the code that words it may as well trap at once.
/// A function is such code if its name holds one of these.
const PANIC_CODE: [&str; 9] = [
    "::panicking::",
    "::unwrap_failed",
    "::expect_failed",
    "_index_fail",
    "slice_error_fail",
    "len_mismatch_fail",
    "::panic_already_",
    "::fmt::Debug>::fmt",
    "::fmt::builders::",
];

pub struct Program {
    pub wasm: Vec<u8>,
    pub glue: String,
}

pub fn shrink(Program { wasm, mut glue }: Program) -> Result<Program> {
    let mut config = ModuleConfig::new();
    let mut module =
        config.generate_name_section(false).generate_producers_section(false).parse(&wasm)?;
    trap_on_panic(&mut module);
    walrus::passes::gc::run(&mut module);

    // The names that join the wasm to its glue hold hashes, which do not compress.
    let imports = module.imports.iter_mut().map(|import| &mut import.name);
    let exports = module.exports.iter_mut().map(|export| &mut export.name);
    let mut names: Vec<_> = imports.chain(exports).filter(|name| has_hash(name)).collect();
    names.sort();
    for (number, name) in names.into_iter().enumerate() {
        let short = format!("_{number}");
        glue = glue.replace(name.as_str(), &short);
        *name = short;
    }
    Ok(Program { wasm: module.emit_wasm(), glue: without_layout(&glue) })
}

fn trap_on_panic(module: &mut Module) {
    for function in module.funcs.iter_mut() {
        let name = function.name.as_deref().unwrap_or_default();
        if let FunctionKind::Local(code) = &mut function.kind
            && PANIC_CODE.iter().any(|part| name.contains(part))
        {
            let entry = code.entry_block();
            code.block_mut(entry).instrs.clear();
            code.builder_mut().func_body().unreachable();
        }
    }
}

fn has_hash(name: &str) -> bool {
    name.chars().rev().take_while(char::is_ascii_hexdigit).count() >= 16
}

/// JavaScript without its indentation and its whole lines of comment.
pub fn without_layout(script: &str) -> String {
    let is_code = |line: &&str| {
        !(line.is_empty() || ["//", "/*", "* ", "*/"].iter().any(|mark| line.starts_with(mark)))
    };
    script.lines().map(str::trim).filter(is_code).collect::<Vec<_>>().join("\n")
}
