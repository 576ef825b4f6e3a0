use yew::prelude::*;

use crate::runtime::Dispatch;

#[hook]
pub fn use_dispatch() -> Dispatch {
    use_context().expect("the root component provides it")
}
