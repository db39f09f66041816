//! Records that take a fixed number of bytes in a file. The form lasts no longer than the process.

use uuid::Uuid;

/// A record of a [`Table`](super::Table). For a struct, [`fixed_fields!`](crate::fixed_fields) implements it.
pub trait Fixed: Copy + Send + Sync + 'static {
    /// The bytes that it takes.
    const SIZE: usize;

    /// Writes it to the start of `to`.
    fn write(&self, to: &mut [u8]);

    /// Reads what [`write`](Self::write) has put at the start of `from`.
    fn read(from: &[u8]) -> Self;
}

/// Implements [`Fixed`](crate::spill::Fixed) for a struct, given the names of all its fields.
///
/// ```
/// #[derive(Clone, Copy)]
/// struct Visit<T> { at: i64, by: Option<T> }
/// etlq_core::fixed_fields!(Visit<T>: at, by);
/// assert_eq!(<Visit<u32> as etlq_core::spill::Fixed>::SIZE, 13);
/// ```
#[macro_export]
macro_rules! fixed_fields {
    ($name:ident $(<$parameter:ident>)?: $($field:ident),+) => {
        impl$(<$parameter: $crate::spill::Fixed>)? $crate::spill::Fixed for $name$(<$parameter>)? {
            const SIZE: usize = 0 $(+ $crate::spill::size_of_field(|it: &Self| &it.$field))+;

            #[inline]
            fn write(&self, to: &mut [u8]) {
                let mut end = 0;
                $(let start = end;
                end += $crate::spill::size_of_field(|it: &Self| &it.$field);
                $crate::spill::Fixed::write(&self.$field, &mut to[start..end]);)+
            }

            #[inline]
            fn read(from: &[u8]) -> Self {
                let mut end = 0;
                Self {$($field: {
                    let start = end;
                    end += $crate::spill::size_of_field(|it: &Self| &it.$field);
                    $crate::spill::Fixed::read(&from[start..end])
                }),+}
            }
        }
    };
}

/// Lets [`fixed_fields!`](crate::fixed_fields) do without the types of the fields.
pub const fn size_of_field<S, F: Fixed>(_field: fn(&S) -> &F) -> usize {
    F::SIZE
}

macro_rules! fixed_integers {
    ($($integer:ty),+) => {$(
        impl Fixed for $integer {
            const SIZE: usize = size_of::<Self>();

            #[inline]
            fn write(&self, to: &mut [u8]) {
                to[..Self::SIZE].copy_from_slice(&self.to_ne_bytes());
            }

            #[inline]
            fn read(from: &[u8]) -> Self {
                from.first_chunk().map_or(0, |&bytes| Self::from_ne_bytes(bytes))
            }
        }
    )+};
}

fixed_integers!(u8, u16, u32, u64, u128, usize, i64);

impl Fixed for bool {
    const SIZE: usize = 1;

    #[inline]
    fn write(&self, to: &mut [u8]) {
        to[0] = u8::from(*self);
    }

    #[inline]
    fn read(from: &[u8]) -> Self {
        from[0] != 0
    }
}

impl Fixed for Uuid {
    const SIZE: usize = u128::SIZE;

    #[inline]
    fn write(&self, to: &mut [u8]) {
        self.as_u128().write(to);
    }

    #[inline]
    fn read(from: &[u8]) -> Self {
        Self::from_u128(u128::read(from))
    }
}

impl<T: Fixed> Fixed for Option<T> {
    const SIZE: usize = 1 + T::SIZE;

    #[inline]
    fn write(&self, to: &mut [u8]) {
        self.is_some().write(to);
        self.inspect(|item| item.write(&mut to[1..]));
    }

    #[inline]
    fn read(from: &[u8]) -> Self {
        bool::read(from).then(|| T::read(&from[1..]))
    }
}

impl<A: Fixed, B: Fixed> Fixed for (A, B) {
    const SIZE: usize = A::SIZE + B::SIZE;

    #[inline]
    fn write(&self, to: &mut [u8]) {
        self.0.write(to);
        self.1.write(&mut to[A::SIZE..]);
    }

    #[inline]
    fn read(from: &[u8]) -> Self {
        (A::read(from), B::read(&from[A::SIZE..]))
    }
}

impl<T: Fixed, const N: usize> Fixed for [T; N] {
    const SIZE: usize = N * T::SIZE;

    #[inline]
    fn write(&self, to: &mut [u8]) {
        self.iter().zip(to.chunks_exact_mut(T::SIZE)).for_each(|(item, to)| item.write(to));
    }

    #[inline]
    fn read(from: &[u8]) -> Self {
        std::array::from_fn(|index| T::read(&from[index * T::SIZE..]))
    }
}
