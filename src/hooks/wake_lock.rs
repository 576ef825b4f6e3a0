use yew::prelude::*;

use crate::browser::{page, wake_lock::WakeLock};

/// Keeps the screen on while `wanted`, and asks again at each chance after losing the lock. Returns
/// whether the browser has refused, so that the screen may lock.
#[hook]
pub fn use_wake_lock(wanted: bool) -> bool {
    let is_refused = use_state_eq(|| false);
    use_effect_with((wanted, is_refused.setter()), |(wanted, is_refused)| {
        let listeners = wanted.then(|| {
            let (lock, is_refused) = (WakeLock::default(), is_refused.clone());
            let renew = move || {
                let is_refused = is_refused.clone();
                lock.renew(move |is_held| is_refused.set(!is_held));
            };
            renew();
            [page::on("click", renew.clone()), page::on_visibility_change(renew)]
        });
        move || drop(listeners)
    });
    *is_refused
}
