package hullwire

import (
	"fmt"
	"sync"
	"unicode/utf8"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/mem"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
)

// A scratchPool lends memory that is about to be overwritten. gRPC's own would clear it first.
type scratchPool struct{ free sync.Pool }

// Apart, since they differ in size.
var requestScratch, responseScratch scratchPool

func (p *scratchPool) Get(length int) *[]byte {
	if bytes, _ := p.free.Get().(*[]byte); bytes != nil && cap(*bytes) >= length {
		*bytes = (*bytes)[:length]
		return bytes
	}
	return new(make([]byte, length, length+length/8))
}

func (p *scratchPool) Put(bytes *[]byte) { p.free.Put(bytes) }

// encode runs before gRPC sees a request. So a retry sends the very same bytes, and a request that
// cannot be encoded does not end its stream. Freeing the buffer lets another request use it.
func encode(request proto.Message) (_ mem.Buffer, err error) {
	size := proto.Size(request)
	bytes := new([]byte)
	if !mem.IsBelowBufferPoolingThreshold(size) {
		bytes = requestScratch.Get(size)
	}
	if *bytes, err = (proto.MarshalOptions{UseCachedSize: true}).MarshalAppend((*bytes)[:0], request); err == nil {
		return mem.NewBuffer(bytes, &requestScratch), nil
	}
	if field := fieldWithBadText(request.ProtoReflect()); field != "" {
		return nil, newError(codes.InvalidArgument, "%s is not UTF-8", field)
	}
	return nil, newError(codes.InvalidArgument, "the request cannot be encoded: %v", err).because(err)
}

func fieldWithBadText(message protoreflect.Message) (path string) {
	inspect := func(name string, value protoreflect.Value) {
		switch value := value.Interface().(type) {
		case string:
			if !utf8.ValidString(value) {
				path = name
			}
		case protoreflect.Message:
			if inner := fieldWithBadText(value); inner != "" {
				path = name + "." + inner
			}
		}
	}
	message.Range(func(field protoreflect.FieldDescriptor, value protoreflect.Value) bool {
		if !field.IsList() {
			inspect(field.TextName(), value)
		}
		for i := 0; field.IsList() && path == "" && i < value.List().Len(); i++ {
			inspect(fmt.Sprintf("%s[%d]", field.Name(), i), value.List().Get(i))
		}
		return path == ""
	})
	return path
}

// The codec sends a buffer from encode, and receives into a message or, undecoded, a [mem.BufferSlice].
type codec struct{}

func (codec) Name() string { return "proto" }

func (codec) Marshal(request any) (mem.BufferSlice, error) {
	encoded := mem.BufferSlice{request.(mem.Buffer)}
	encoded.Ref()
	return encoded, nil
}

func (codec) Unmarshal(data mem.BufferSlice, response any) error {
	if undecoded, ok := response.(*mem.BufferSlice); ok {
		data.Ref()
		*undecoded = append(*undecoded, data...)
		return nil
	}
	whole := data.MaterializeToBuffer(&responseScratch)
	defer whole.Free()
	return proto.Unmarshal(whole.ReadOnlyData(), response.(proto.Message))
}
