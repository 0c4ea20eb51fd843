//! Long work that the page can spread over its frames.
//!
//! Such work is an `async fn` whose name ends in `_in_slices`. It waits for nothing, and only gives way now and then.

use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

/// Ends a slice. Whoever runs the work may do something else before the next.
pub async fn give_way() {
    let mut has_given_way = false;
    poll_fn(|context| {
        if std::mem::replace(&mut has_given_way, true) {
            return Poll::Ready(());
        }
        context.waker().wake_by_ref();
        Poll::Pending
    })
    .await;
}

/// Gives the outcome once the last slice is done.
pub fn run_slice<Work: Future>(work: Pin<&mut Work>) -> Poll<Work::Output> {
    work.poll(&mut Context::from_waker(Waker::noop()))
}

/// Runs every slice, with nothing in between.
pub fn at_once<Work: Future>(work: Work) -> Work::Output {
    let mut work = pin!(work);
    loop {
        if let Poll::Ready(outcome) = run_slice(work.as_mut()) {
            return outcome;
        }
    }
}
