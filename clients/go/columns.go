package hullwire

import (
	"iter"
	"slices"
	"unsafe"

	"google.golang.org/grpc/codes"
)

// An element lies in a little-endian machine's memory as it does in a packed field on the wire.
type element interface {
	bool | uint32 | float32 | float64 | Vec3 | Vec3f | Quat | Pair | Triangle
}

// pack views a column as its wire form, without a copy.
func pack[T element](column []T) []byte {
	if len(column) == 0 {
		return nil
	}
	return unsafe.Slice((*byte)(unsafe.Pointer(&column[0])), len(column)*int(unsafe.Sizeof(column[0])))
}

// A decoder turns one response into the package's types, and remembers the first fault in it.
type decoder struct{ err error }

func (d *decoder) expect(sound bool, fault string) {
	if !sound && d.err == nil {
		d.err = newError(codes.Internal, "the daemon's response cannot be read: %s", fault)
	}
}

func decode[M, T any](message M, convert func(*decoder, M) T) (T, error) {
	var d decoder
	result := convert(&d, message)
	if d.err != nil {
		return *new(T), d.err
	}
	return result, nil
}

// unpack views a field as a column, and copies it only if it is misaligned.
func unpack[T element](d *decoder, field []byte) []T {
	var zero T
	size := int(unsafe.Sizeof(zero))
	d.expect(len(field)%size == 0, "a column ends inside a value")
	if len(field) < size {
		return nil
	}
	start := unsafe.Pointer(&field[0])
	if uintptr(start)%unsafe.Alignof(zero) == 0 {
		return unsafe.Slice((*T)(start), len(field)/size)
	}
	column := make([]T, len(field)/size)
	copy(pack(column), field)
	return column
}

// unpackFlags also checks each byte, since a Go bool that is neither 0 nor 1 misbehaves.
func unpackFlags(d *decoder, field []byte) []bool {
	var bits byte
	for _, flag := range field {
		bits |= flag
	}
	d.expect(bits <= 1, "a flag is neither 0 nor 1")
	return unpack[bool](d, field)
}

func allFull(rows int, lengths ...int) bool {
	return !slices.ContainsFunc(lengths, func(length int) bool { return length != rows })
}

func rowsOf[Row any](count int, row func(int) Row) iter.Seq[Row] {
	return func(yield func(Row) bool) {
		for i := 0; i < count && yield(row(i)); i++ {
		}
	}
}

// optional keeps a message's absence, where that means something.
func optional[M, T any](message *M, convert func(*M) T) *T {
	if message == nil {
		return nil
	}
	return new(convert(message))
}

func encodeEach[T, M any](values []T, encode func(T) M) []M {
	messages := make([]M, len(values))
	for i, value := range values {
		messages[i] = encode(value)
	}
	return messages
}

func decodeEach[M, T any](d *decoder, messages []M, convert func(*decoder, M) T) []T {
	if len(messages) == 0 {
		return nil
	}
	values := make([]T, len(messages))
	for i, message := range messages {
		values[i] = convert(d, message)
	}
	return values
}
