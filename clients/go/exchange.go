package hullwire

import (
	"google.golang.org/grpc/mem"
	"google.golang.org/protobuf/proto"

	"hullwire.invalid/hullwire/internal/pb"
)

// An exchange is one request of a stream, and what to do about its response.
type exchange[Result any] struct {
	request proto.Message
	safety  safety
	convert func(mem.BufferSlice) (Result, error)
	// Optional. The first is called if the request is not sent after all, else the second.
	withdraw func()
	settle   func(Result, error)
}

type tagged interface{ GetTag() uint64 }

func newExchange[M any, P interface {
	messageOf[M]
	GetError() *pb.Error
}, Result any](r route, safe safety, request proto.Message, convert func(*decoder, P) Result) exchange[Result] {
	var tag uint64
	if request, ok := request.(tagged); ok {
		tag = request.GetTag()
	}
	return exchange[Result]{request: request, safety: safe, convert: func(data mem.BufferSlice) (Result, error) {
		response := P(new(M))
		unreadable := codec{}.Unmarshal(data, response)
		if err := r.refusalIn(response.GetError()); err != nil {
			return *new(Result), err
		}
		return decode(response, func(d *decoder, m P) Result {
			echo, hasTag := any(m).(tagged)
			d.expect(unreadable == nil, "it does not parse")
			d.expect(!hasTag || echo.GetTag() == tag, "it answers another request")
			return convert(d, m)
		})
	}}
}
