//! Operators on [`Int`]. As with primitives, `/` and `%` round towards zero and panic on a zero divisor.

use std::ops::{
    Add, AddAssign, BitXor, BitXorAssign, Div, DivAssign, Mul, MulAssign, Neg, Rem, RemAssign, Sub,
    SubAssign,
};

use dashu_int::IBig;

use crate::Int;

macro_rules! operator {
    ($Op:ident $op:ident, $Assign:ident $assign:ident) => {
        operator!($Op $op, $Assign $assign, right: Int => right.0);
        operator!($Op $op, $Assign $assign, right: &Int => &right.0);
        operator!($Op $op, $Assign $assign, right: u64 => IBig::from(right));
    };
    ($Op:ident $op:ident, $Assign:ident $assign:ident, $right:ident: $Right:ty => $inner:expr) => {
        impl $Op<$Right> for Int {
            type Output = Int;
            #[inline]
            fn $op(self, $right: $Right) -> Int {
                Int(self.0.$op($inner))
            }
        }

        impl $Op<$Right> for &Int {
            type Output = Int;
            #[inline]
            fn $op(self, $right: $Right) -> Int {
                Int((&self.0).$op($inner))
            }
        }

        impl $Assign<$Right> for Int {
            #[inline]
            fn $assign(&mut self, $right: $Right) {
                self.0.$assign($inner);
            }
        }
    };
}
operator!(Add add, AddAssign add_assign);
operator!(Sub sub, SubAssign sub_assign);
operator!(Mul mul, MulAssign mul_assign);
operator!(Div div, DivAssign div_assign);
operator!(Rem rem, RemAssign rem_assign);
operator!(BitXor bitxor, BitXorAssign bitxor_assign);

impl Neg for Int {
    type Output = Int;

    fn neg(self) -> Int {
        Int(-self.0)
    }
}
