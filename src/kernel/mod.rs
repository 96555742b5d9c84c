//! One hop, made fast.
//!
//! The simple algorithm gives each square an eighth of the eight squares a knight's move away. Both
//! recurrences are that one stencil. These changes speed it up:
//!
//! 1. **Count paths instead of dividing.** The division by eight is kept aside as an exponent, which
//!    also keeps the numbers far from the slow subnormal range. See [`magnitude`].
//! 2. **Keep the square colours apart.** A hop always changes colour, so one colour is computed from
//!    the other alone. A walk, and the answer on an odd board, need only one colour a hop.
//! 3. **Two squares an instruction.** A 2×2 tile has two squares of each colour, which make one SIMD
//!    [`pair`]. A margin of zeros stands in for the edge test. See [`plane`].
//! 4. **Five additions, not seven.** The moves are ±1 across with ±2 down, and ±2 across with ±1
//!    down. Going down a strip of tiles, each sum across is made once and used twice from registers.
//! 5. **An eighth of the board.** The backward grid has the board's symmetries. See [`octant`].
//!
//! Setting up strips and mirroring their edges is most of a small board's hop. Only a kernel unrolled
//! for each size would save that, and it is not worth its bytes.
//!
//! Up to n = 64, the tests compare results with `PathCounts`, which shares none of this code.

mod magnitude;
mod octant;
mod pair;
mod plane;
mod spread;

pub use octant::Octant;
pub use spread::Spread;
