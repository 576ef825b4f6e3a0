use getrandom::{SysRng, rand_core::UnwrapErr};
use rand::Rng;

/// Randomness from `crypto.getRandomValues`, which unlike the rest of `crypto` also works over
/// plain HTTP.
pub fn source() -> impl Rng {
    UnwrapErr(SysRng)
}
