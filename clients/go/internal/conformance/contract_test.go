package conformance

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"

	"google.golang.org/grpc"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protodesc"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/types/descriptorpb"
	"google.golang.org/protobuf/types/dynamicpb"

	"hullwire.invalid/hullwire"
	"hullwire.invalid/hullwire/internal/testbed"
)

// Every field of every method in proto/ must cross the public API under its own name, both ways.
func TestEveryMethodAndFieldOfTheContractIsCovered(t *testing.T) {
	stand := &standIn{methods: readContract(t)}
	client := testbed.Connect(t, stand.serve(t))
	for path, method := range stand.methods {
		t.Run(string(method.Name()), func(t *testing.T) {
			for variant := range sampleVariants {
				stand.reset(variant)
				s := &session{t: t, ctx: testbed.Context(t), client: client, scenes: map[string]*hullwire.Scene{}}
				s.archive.WriteString(sampleArchive)
				s.keep(client.OpenScene(s.ctx, sampleScene))

				request := (&sampler{variant: variant}).message(method.Input())
				got := s.call(string(method.Name()), public(request))[0]
				if got.err != nil {
					t.Fatal(got.err)
				}
				if !method.IsStreamingClient() {
					delete(request, "tag")
				}
				sent, want := stand.lastRequest(path), messageFrom(method.Input(), request)
				if !proto.Equal(sent, want) {
					t.Fatalf("sent\n%v\nwant\n%v", sent, want)
				}
				response := public((&sampler{variant: variant}).message(method.Output()))
				if response["data"] != nil {
					response["data"] = sampleArchive
				}
				if fault := mismatch(response, got.response, 0); fault != "" {
					t.Fatal("the result" + fault)
				}
			}
		})
	}
}

// public leaves out what the client fills in and checks by itself.
func public(message object) object {
	message = maps.Clone(message)
	delete(message, "tag")
	delete(message, "instance")
	delete(message, "epoch")
	return message
}

// readContract compiles proto/ afresh, so the client's generated code has no say in it.
func readContract(t *testing.T) map[string]protoreflect.MethodDescriptor {
	root := testbed.ProjectFile("proto")
	sources, _ := filepath.Glob(root + "/hullwire/v1/*.proto")
	protoc := exec.Command("protoc", append(sources, "-I"+root, "--descriptor_set_out=/dev/stdout")...)
	protoc.Stderr = os.Stderr
	compiled, err := protoc.Output()
	var set descriptorpb.FileDescriptorSet
	if err := errors.Join(err, proto.Unmarshal(compiled, &set)); err != nil {
		t.Fatal(err)
	}
	files, err := protodesc.NewFiles(&set)
	if err != nil {
		t.Fatal(err)
	}
	methods := map[string]protoreflect.MethodDescriptor{}
	for file := range files.RangeFiles {
		for i := range file.Services().Len() {
			service := file.Services().Get(i)
			for j := range service.Methods().Len() {
				method := service.Methods().Get(j)
				methods[fmt.Sprintf("/%s/%s", service.FullName(), method.Name())] = method
			}
		}
	}
	if len(methods) == 0 {
		t.Fatal("the contract has no methods")
	}
	return methods
}

func messageFrom(descriptor protoreflect.MessageDescriptor, fields object) proto.Message {
	message := dynamicpb.NewMessage(descriptor)
	text, err := json.Marshal(fields)
	if err := errors.Join(err, protojson.Unmarshal(text, message)); err != nil {
		panic(err)
	}
	return message
}

// A standIn for the daemon records each request, and answers it with a sample.
type standIn struct {
	methods map[string]protoreflect.MethodDescriptor

	mutex    sync.Mutex
	variant  int
	requests map[string]proto.Message
}

func (s *standIn) serve(t *testing.T) (address string) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	server := grpc.NewServer(grpc.UnknownServiceHandler(s.answer))
	go server.Serve(listener)
	t.Cleanup(server.Stop)
	return listener.Addr().String()
}

func (s *standIn) answer(_ any, stream grpc.ServerStream) error {
	path, _ := grpc.MethodFromServerStream(stream)
	method := s.methods[path]
	request := dynamicpb.NewMessage(method.Input())
	if err := stream.RecvMsg(request); err != nil {
		return err
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.requests[path] = request
	return stream.SendMsg(messageFrom(method.Output(), (&sampler{variant: s.variant}).message(method.Output())))
}

func (s *standIn) reset(variant int) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.variant, s.requests = variant, map[string]proto.Message{}
}

func (s *standIn) lastRequest(path string) proto.Message {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.requests[path]
}
