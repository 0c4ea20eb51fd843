//! The native benchmarks. With the argument `gallery`: how the bot does on each built-in variant.

#[cfg(not(target_arch = "wasm32"))]
mod bot;
#[cfg(not(target_arch = "wasm32"))]
mod engine;
#[cfg(not(target_arch = "wasm32"))]
mod gallery;
#[cfg(not(target_arch = "wasm32"))]
mod growth;
#[cfg(not(target_arch = "wasm32"))]
mod support;

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    if std::env::args().any(|argument| argument == "gallery") {
        gallery::report();
    } else {
        engine::report();
        growth::report();
        bot::report();
    }
}

#[cfg(target_arch = "wasm32")]
fn main() {}
