//! The page, the JSON door and live classes, over HTTP.

mod body;
pub(crate) mod classes;
pub(crate) mod connections;
pub(crate) mod faults;
mod lanes;
mod lease;
mod limits;
mod memory;
mod page;
mod reply;
pub(crate) mod routes;
mod schema;
pub(crate) mod share;

/// With up to 64 questions under way, a main thread's 8 MiB would be much of the server's total.
const STACK_BYTES: usize = 2 << 20;

/// One thread for all connections, and one for each question under way.
pub(crate) fn runtime() -> std::io::Result<tokio::runtime::Runtime> {
    memory::use_one_heap();
    tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .thread_stack_size(STACK_BYTES)
        .build()
}
