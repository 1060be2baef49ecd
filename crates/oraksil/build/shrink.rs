//! Takes out of a bound program what costs bytes and does nothing for a visitor.

use anyhow::Result;
use walrus::ir::{Instr, InstrSeq, Unreachable, Value, VisitorMut, dfs_pre_order_mut};
use walrus::{ConstExpr, DataKind, FunctionId, Module, ModuleConfig};

use crate::arrange::arrange;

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
    blank_locations(&mut module);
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
    Ok(Program { wasm: arrange(&module.emit_wasm())?, glue: without_layout(&glue) })
}

fn trap_on_panic(module: &mut Module) {
    let is_panic = |name: &str| PANIC_CODE.iter().any(|part| name.contains(part));
    let panics = module.funcs.iter().filter(|own| own.name.as_deref().is_some_and(is_panic));
    let mut traps = Traps { panics: panics.map(|function| function.id()).collect() };
    for (id, code) in module.funcs.iter_local_mut() {
        let entry = code.entry_block();
        if traps.panics.contains(&id) {
            code.block_mut(entry).instrs.clear();
            code.builder_mut().func_body().unreachable();
        }
        dfs_pre_order_mut(&mut traps, code, entry);
    }
}

/// Puts a trap in the place of each call to panic code, and of the steps that make its message.
struct Traps {
    panics: Vec<FunctionId>,
}

impl VisitorMut for Traps {
    fn start_instr_seq_mut(&mut self, steps: &mut InstrSeq) {
        let panics =
            |step: &Instr| matches!(step, Instr::Call(to) if self.panics.contains(&to.func));
        let Some(call) = steps.iter().position(|(step, _)| panics(step)) else { return };
        let last_kept = steps[..call].iter().rposition(|(step, _)| !only_computes(step));
        steps.truncate(last_kept.map_or(0, |at| at + 1));
        steps.push((Unreachable {}.into(), Default::default()));
    }
}

/// Whether a step neither calls nor branches, so that the trap after it is sure to come.
fn only_computes(step: &Instr) -> bool {
    use Instr::{Binop, Const, Load, LocalGet, LocalSet, LocalTee, Store, Unop};
    matches!(
        step,
        Const(_)
            | LocalGet(_)
            | LocalSet(_)
            | LocalTee(_)
            | Load(_)
            | Store(_)
            | Unop(_)
            | Binop(_)
    )
}

/// Zeroes the file names, lines and columns that only a panic would read. A location is four
/// words: the address and the length of a name that ends in `.rs` and a NUL, a line and a column.
fn blank_locations(module: &mut Module) {
    for id in module.data.iter().map(|data| data.id()).collect::<Vec<_>>() {
        let data = module.data.get_mut(id);
        let DataKind::Active { offset: ConstExpr::Value(Value::I32(base)), .. } = data.kind else {
            continue;
        };
        let bytes = data.value.clone();
        let word = |at: usize| Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?) as usize);
        let name_of = |location: usize| {
            let start = word(location)?.checked_sub(base as usize)?;
            let name = bytes.get(start..=start + word(location + 4)?)?;
            let is_path = name.strip_suffix(b".rs\0")?.iter().all(u8::is_ascii_graphic);
            is_path.then_some(start..start + name.len())
        };
        for location in (0..bytes.len().saturating_sub(15)).step_by(4) {
            if let Some(name) = name_of(location) {
                data.value[name].fill(0);
                data.value[location..location + 16].fill(0);
            }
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
