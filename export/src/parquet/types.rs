//! How Parquet declares and stores each type of column.

use parquet::basic::{LogicalType, Repetition, TimeUnit, Type as Physical};
use parquet::errors::Result;
use parquet::schema::types::Type as Field;

use crate::table::{Cell, DECIMAL_DIGITS, Type};

/// The bytes that the digits of a decimal and a sign take.
const DECIMAL_SIZE: usize = 9;

impl Type {
    pub(super) fn field(self, name: &str) -> Result<Field> {
        let digits = DECIMAL_DIGITS.into();
        let (physical, logical) = match self {
            Self::Bool => (Physical::BOOLEAN, None),
            Self::Signed => (Physical::INT64, None),
            Self::Unsigned => (Physical::INT64, Some(LogicalType::integer(64, false))),
            Self::Decimal => {
                (Physical::FIXED_LEN_BYTE_ARRAY, Some(LogicalType::decimal(0, digits)))
            }
            Self::Double => (Physical::DOUBLE, None),
            Self::Time => (Physical::INT64, Some(LogicalType::timestamp(true, TimeUnit::NANOS))),
            Self::Bytes => (Physical::BYTE_ARRAY, None),
            Self::Json => (Physical::BYTE_ARRAY, Some(LogicalType::Json)),
            Self::Text => (Physical::BYTE_ARRAY, Some(LogicalType::String)),
        };
        let mut field = Field::primitive_type_builder(name, physical)
            .with_repetition(Repetition::OPTIONAL)
            .with_logical_type(logical);
        if self == Self::Decimal {
            field = field.with_length(DECIMAL_SIZE as i32).with_precision(digits).with_scale(0);
        }
        field.build()
    }

    /// True if each value is stored behind its length.
    pub(super) fn is_counted(self) -> bool {
        matches!(self, Self::Bytes | Self::Json | Self::Text)
    }

    /// The bytes of `cell` in a column of this type. `None` for null, and for a value that the type cannot hold.
    #[inline(always)]
    pub(super) fn plain<'a>(self, cell: Cell<'a>, scratch: &'a mut Vec<u8>) -> Option<&'a [u8]> {
        let word = match self {
            Self::Text => return cell.as_text(scratch),
            Self::Bytes => return cell.as_bytes(),
            Self::Json => return cell.as_json(),
            Self::Bool => return Some(if cell.as_bool()? { &[1] } else { &[0] }),
            Self::Decimal => {
                scratch.clear();
                scratch
                    .extend(cell.as_integer::<i128>()?.to_be_bytes().last_chunk::<DECIMAL_SIZE>()?);
                return Some(scratch);
            }
            Self::Signed => cell.as_integer::<i64>()?.to_le_bytes(),
            Self::Unsigned => cell.as_integer::<u64>()?.to_le_bytes(),
            Self::Double => cell.as_double()?.to_le_bytes(),
            Self::Time => cell.as_nanoseconds()?.to_le_bytes(),
        };
        scratch.clear();
        scratch.extend_from_slice(&word);
        Some(scratch)
    }
}
