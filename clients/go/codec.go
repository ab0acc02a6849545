package hullwire

import (
	"fmt"
	"unicode/utf8"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/encoding"
	protocodec "google.golang.org/grpc/encoding/proto"
	"google.golang.org/grpc/mem"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
)

// A request is encoded before gRPC sees it. So a retry sends the very same bytes, and one that
// cannot be encoded does not end its stream.
type encoded []byte

func encode(request proto.Message) (encoded, error) {
	bytes, err := proto.Marshal(request)
	if err == nil {
		return bytes, nil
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

// The codec sends what is encoded, and receives into a message or, undecoded, a [mem.BufferSlice].
type codec struct{}

func (codec) Name() string { return protocodec.Name }

func (codec) Marshal(request any) (mem.BufferSlice, error) {
	return mem.BufferSlice{mem.SliceBuffer(request.(encoded))}, nil
}

func (codec) Unmarshal(data mem.BufferSlice, response any) error {
	if undecoded, ok := response.(*mem.BufferSlice); ok {
		data.Ref()
		*undecoded = append(*undecoded, data...)
		return nil
	}
	return encoding.GetCodecV2(protocodec.Name).Unmarshal(data, response)
}
