//! The arguments of a problem, their limits, and the error for one outside them.

use std::fmt;
use std::num::NonZeroU32;

/// Names an argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Argument {
    /// The side of the board.
    N,
    /// The number of hops.
    K,
    /// The start's row.
    Row,
    /// The start's column.
    Column,
    /// The hop to seek.
    Hop,
}

impl Argument {
    /// Returns the argument's name as the function signatures spell it.
    pub fn name(self) -> &'static str {
        match self {
            Self::N => "n",
            Self::K => "k",
            Self::Row => "row",
            Self::Column => "column",
            Self::Hop => "hop",
        }
    }

    pub(crate) fn check(self, got: u32, min: u32, max: u32) -> Result<(), Error> {
        if (min..=max).contains(&got) {
            return Ok(());
        }
        Err(Error { argument: self, min, max, got })
    }
}

/// An argument outside its range.
///
/// ```
/// use knight_probability::{Argument, knight_probability};
///
/// let error = knight_probability(8, 1, 8, 0).unwrap_err();
/// assert_eq!(error.argument, Argument::Row);
/// assert_eq!(error.to_string(), "row must be a whole number from 0 to 7, got 8");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Error {
    /// The first argument that was refused.
    pub argument: Argument,
    /// The smallest value allowed for the argument.
    pub min: u32,
    /// The largest value allowed for the argument.
    pub max: u32,
    /// The value that was passed.
    pub got: u32,
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { argument, min, max, got } = self;
        let name = argument.name();
        write!(formatter, "{name} must be a whole number from {min} to {max}, got {got}")
    }
}

impl std::error::Error for Error {}

/// The side of a board. Only [`Limits`] makes one, so it is never 0, which the kernel relies on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Size(NonZeroU32);

impl Size {
    pub fn get(self) -> usize {
        self.0.get() as usize
    }

    pub fn squares(self) -> usize {
        self.get() * self.get()
    }
}

/// Four arguments that [`Limits`] has accepted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Problem {
    pub size: Size,
    pub k: u32,
    pub row: u32,
    pub column: u32,
}

/// The largest problem a solver takes, chosen so that no call blocks for long.
pub(crate) struct Limits {
    n: u32,
    pub k: u32,
}

impl Limits {
    pub const FLOATING: Self = Self { n: 512, k: 10_000 };
    pub const EXACT: Self = Self { n: 64, k: 300 };

    pub fn check_size(&self, n: u32) -> Result<Size, Error> {
        let size = NonZeroU32::new(n).filter(|_| n <= self.n).map(Size);
        size.ok_or(Error { argument: Argument::N, min: 1, max: self.n, got: n })
    }

    pub fn check_hops(&self, k: u32) -> Result<(), Error> {
        Argument::K.check(k, 0, self.k)
    }

    pub fn check(&self, n: u32, k: u32, row: u32, column: u32) -> Result<Problem, Error> {
        let size = self.check_size(n)?;
        self.check_hops(k)?;
        Argument::Row.check(row, 0, n - 1)?;
        Argument::Column.check(column, 0, n - 1)?;
        Ok(Problem { size, k, row, column })
    }
}
