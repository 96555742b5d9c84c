//! The chance that a knight making random hops stays on the board.
//!
//! A knight stands on an `n` by `n` board at (`row`, `column`), counted from zero with row 0 at the
//! top. Each of its `k` hops is one of the eight knight moves with chance 1/8, and once it leaves
//! the board it never comes back.
//!
//! ```
//! use knight_probability::{Walk, knight_probability};
//!
//! assert_eq!(knight_probability(3, 2, 0, 0)?, 0.0625);
//!
//! let totals: Vec<f64> = Walk::new(3, 2, 0, 0)?.map(|grid| grid.iter().sum()).collect();
//! assert_eq!(totals, [0.25, 0.0625]);
//! # Ok::<(), knight_probability::Error>(())
//! ```
//!
//! A grid has `n * n` entries, with a square at `row * n + column`.
//!
//! On wasm32, the default feature `js` exports the solver to JavaScript. Turn it off in a program
//! that has exports of its own.

#[cfg(all(target_arch = "wasm32", feature = "js"))]
#[doc(hidden)]
pub mod binding;
mod exact;
mod half_hop;
mod heatmap;
mod kernel;
mod moves;
mod path_counts;
mod problem;
mod survival;
mod walk;

pub use exact::{Fraction, exact_probability};
pub use half_hop::{Recurrence, half_hop};
pub use heatmap::{Scale, heatmap};
pub use num_bigint::BigUint;
pub use path_counts::PathCounts;
pub use problem::{Argument, Error};
pub use survival::{SurvivalGrids, knight_probability, survival_grid};
pub use walk::Walk;
