//! Hooks. Most tie a browser feature to a component for as long as it is wanted.

mod back_gesture;
mod dispatch;
mod first_tap;
mod focus_rescue;
mod kept_in_view;
mod pages;
mod voice;
mod wake_lock;

pub use back_gesture::use_back_gesture;
pub use dispatch::use_dispatch;
pub use first_tap::use_first_tap;
pub use focus_rescue::use_focus_rescue;
pub use kept_in_view::use_kept_in_view;
pub use pages::use_pages;
pub use voice::use_voice;
pub use wake_lock::use_wake_lock;
