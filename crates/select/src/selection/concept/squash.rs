//! The curve that brings counts to the scale of the other features.

/// ln(1 + x) to within 0.06, from the bits of the float. The model is fitted to this very curve,
/// which is the same on every platform.
pub(super) fn squash(x: f32) -> f32 {
    ((1.0 + x).to_bits() as i32 - 1.0_f32.to_bits() as i32) as f32
        * (std::f32::consts::LN_2 / (1 << 23) as f32)
}
