//! Tests on 64 values at once. Each gives a bit for each value that passes, the first lowest.

use wide::{f32x4, u8x16};

#[inline(always)]
pub(crate) fn among<const N: usize>(bytes: &[u8; 64], wanted: &[u8; N]) -> u64 {
    let marks = |lanes: &[u8; 16]| {
        let add = |found: u8x16, byte: &u8| found | u8x16::from(*lanes).simd_eq(u8x16::splat(*byte));
        wanted.iter().fold(u8x16::ZERO, add).to_bitmask()
    };
    bytes.as_chunks().0.iter().rev().fold(0, |bits, lanes| bits << 16 | u64::from(marks(lanes)))
}

/// There may be fewer values, in fours.
#[inline(always)]
pub(crate) fn below<const N: usize>(values: &[f32; N], bound: f32) -> u64 {
    let marks = |lanes: &[f32; 4]| f32x4::from(*lanes).simd_lt(f32x4::splat(bound)).to_bitmask();
    values.as_chunks().0.iter().rev().fold(0, |bits, lanes| bits << 4 | u64::from(marks(lanes)))
}
