package conformance

import (
	"encoding/base64"
	"fmt"

	"google.golang.org/protobuf/reflect/protoreflect"
)

const (
	sampleScene    = "the scene"
	sampleInstance = 77.0
	sampleArchive  = "the archive"
	// Makes whole rows of two, three or four.
	sampleColumnLength = 12
)

// The fields that cannot take just any value. Nil leaves one out: the shared cases cover those.
var fixedSamples = map[string]any{
	"scene": sampleScene, "SceneInfo.name": sampleScene, "instance": sampleInstance, "tag": 1.0,
	"epoch": 5.0, "follows_previous": nil,
	"data":           base64.StdEncoding.EncodeToString([]byte(sampleArchive)),
	"include_bodies": true, "all_pairs": true,
	"page_token": nil, "next_page_token": nil, "CollideResponse.error": nil, "StepResponse.error": nil,
	"QueryResponse.error": nil, "Answers.error": nil,
	"Contacts.point_counts": []any{3.0, 1.0}, "Polyhedron.face_sizes": []any{5.0, 7.0},
}

// For columns that must agree with their neighbours: two contacts of four points, and twelve rows
// of the others.
var sampleLengths = map[string]int{
	"Contacts.bodies": 4, "Contacts.parts": 4, "Contacts.distances": 2, "Contacts.normals": 6,
	"Contacts.fractions": 2, "Contacts.pairs": 2, "Contacts.separations": 4, "Contacts.point_ids": 4,
	"RayHits.points": 36, "RayHits.normals": 36,
	"Impulses.bodies": 24, "Impulses.parts": 24, "Impulses.points": 36, "Impulses.normals": 36,
	"Impulses.impulses": 36, "JointStates.forces": 36, "JointStates.torques": 36,
	"WheelStates.points": 36, "WheelStates.normals": 36,
}

// A sampler makes messages in which every field is set, each to a value of its own. Its variant
// picks the member of each oneof, and its bits tell any two flags apart.
type sampler struct{ variant, count, flags int }

// Above the size of any oneof.
const sampleVariants = 16

func (s *sampler) message(message protoreflect.MessageDescriptor) object {
	json := object{}
	for i := range message.Fields().Len() {
		field := message.Fields().Get(i)
		name := string(message.Name()) + "." + field.TextName()
		if oneof := field.ContainingOneof(); oneof != nil && oneof.Fields().Get(s.variant%oneof.Fields().Len()) != field {
			continue
		}
		value, fixed := fixedSamples[name]
		if !fixed {
			value, fixed = fixedSamples[field.TextName()]
		}
		if !fixed {
			value = s.field(field, sampleLengths[name])
		}
		if value != nil {
			json[field.TextName()] = value
		}
	}
	return json
}

func (s *sampler) field(field protoreflect.FieldDescriptor, length int) any {
	switch {
	case !field.IsList():
		return s.value(field)
	case field.Message() != nil:
		length = 2
	case length == 0:
		length = sampleColumnLength
	}
	list := make([]any, length)
	for i := range list {
		list[i] = s.value(field)
	}
	return list
}

func (s *sampler) value(field protoreflect.FieldDescriptor) any {
	s.count++
	switch field.Kind() {
	case protoreflect.MessageKind:
		return s.message(field.Message())
	case protoreflect.StringKind:
		return fmt.Sprint("text ", s.count)
	case protoreflect.BoolKind:
		s.flags++
		return s.variant == 0 || s.flags>>(s.variant%4)&1 == s.variant/4%2
	case protoreflect.EnumKind:
		values := field.Enum().Values()
		return string(values.Get((s.count + s.variant) % values.Len()).Name())
	}
	return float64(s.count)
}
