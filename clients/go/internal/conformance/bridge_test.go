// Package conformance holds the public API against the contract and the cases that all clients share.
package conformance

import (
	"fmt"
	"maps"
	"reflect"
	"strconv"
	"strings"

	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/reflect/protoregistry"

	"hullwire.invalid/hullwire"
)

// This file goes between the contract's JSON and the public types by the names of their fields. It
// shares nothing with the client's own conversions, and a new field needs no line here.

type object = map[string]any

var shapeKinds = []hullwire.Shape{
	hullwire.Hull{}, hullwire.Box{}, hullwire.Sphere{}, hullwire.Capsule{}, hullwire.Cylinder{},
	hullwire.Mesh{}, hullwire.HeightField{}, hullwire.Compound{}, hullwire.Point{}, hullwire.Scaled{},
}

// plain makes point_ids and PointIDs the same.
func plain(name string) string { return strings.ToLower(strings.ReplaceAll(name, "_", "")) }

// number also reads "Infinity", "NaN" and the names of enum values.
func number(value any) (result float64, ok bool) {
	text, isText := value.(string)
	if !isText {
		result, ok = value.(float64)
		return result, ok
	}
	result, err := strconv.ParseFloat(text, 64)
	ok = err == nil
	protoregistry.GlobalTypes.RangeEnums(func(enum protoreflect.EnumType) bool {
		if named := enum.Descriptor().Values().ByName(protoreflect.Name(text)); named != nil {
			result, ok = float64(named.Number()), true
		}
		return !ok
	})
	return result, ok
}

// as builds a public value. It panics on a field that the type lacks.
func as[T any](json any) (value T) {
	if json != nil {
		fill(reflect.ValueOf(&value).Elem(), json)
	}
	return value
}

func fill(target reflect.Value, json any) {
	switch target.Kind() {
	case reflect.Pointer:
		target.Set(reflect.New(target.Type().Elem()))
		fill(target.Elem(), json)
	case reflect.Interface:
		fillShape(target, json.(object))
	case reflect.Struct:
		fillStruct(target, maps.Clone(json.(object)))
	case reflect.Array:
		v := as[struct{ X, Y, Z float64 }](json)
		target.Set(reflect.ValueOf(hullwire.Vec3{v.X, v.Y, v.Z}))
	case reflect.Slice:
		for list := json.([]any); len(list) > 0; {
			row := reflect.New(target.Type().Elem()).Elem()
			for _, cell := range cells(row) {
				fill(cell, list[0])
				list = list[1:]
			}
			target.Set(reflect.Append(target, row))
		}
	case reflect.Bool, reflect.String:
		target.Set(reflect.ValueOf(json))
	default:
		value, ok := number(json)
		if !ok {
			panic(fmt.Sprintf("%v is no %v", json, target.Type()))
		}
		target.Set(reflect.ValueOf(value).Convert(target.Type()))
	}
}

func fillShape(target reflect.Value, json object) {
	for name, definition := range json {
		for _, kind := range shapeKinds {
			if shape := reflect.New(reflect.TypeOf(kind)).Elem(); plain(shape.Type().Name()) == plain(name) {
				fill(shape, definition)
				target.Set(shape)
				return
			}
		}
	}
	panic(fmt.Sprintf("no kind of shape for %v", json))
}

func fillStruct(target reflect.Value, json object) {
	switch value := target.Addr().Interface().(type) {
	case *hullwire.Placements:
		maps.Copy(json, take(json, "poses").(object))
	case *hullwire.CollideRequest:
		if pairs, listed := take(json, "pairs").(object); listed {
			value.Pairs = as[hullwire.PairList](pairs["bodies"])
		} else if take(json, "all_pairs") == true {
			value.Pairs = hullwire.AllPairs{}
		}
	}
	for name, value := range json {
		field := target.FieldByNameFunc(func(field string) bool { return plain(field) == plain(name) })
		if !field.IsValid() {
			panic(fmt.Sprintf("%v has no field for %s", target.Type(), name))
		}
		fill(field, value)
	}
}

func take(json object, name string) any {
	defer delete(json, name)
	return json[name]
}

// cells is what one element of a slice takes up in a flat column.
func cells(row reflect.Value) (found []reflect.Value) {
	switch row.Interface().(type) {
	case hullwire.Vec3, hullwire.Vec3f, hullwire.Triangle:
		return []reflect.Value{row.Index(0), row.Index(1), row.Index(2)}
	case hullwire.Quat:
		return []reflect.Value{row.FieldByName("X"), row.FieldByName("Y"), row.FieldByName("Z"), row.FieldByName("W")}
	case hullwire.Pair:
		return []reflect.Value{row.FieldByName("A"), row.FieldByName("B")}
	}
	return []reflect.Value{row}
}

// toJSON is the way back, with plain names.
func toJSON(value any) any {
	if err, ok := value.(error); ok {
		return object{"code": float64(status.Code(err)), "message": status.Convert(err).Message()}
	}
	switch v := reflect.ValueOf(value); v.Kind() {
	case reflect.Invalid, reflect.Bool, reflect.String:
		return value
	case reflect.Pointer:
		if v.IsNil() {
			return nil
		}
		return toJSON(v.Elem().Interface())
	case reflect.Array:
		return object{"x": v.Index(0).Float(), "y": v.Index(1).Float(), "z": v.Index(2).Float()}
	case reflect.Slice:
		list := []any{}
		for _, row := range v.Seq2() {
			for _, cell := range cells(row) {
				list = append(list, toJSON(cell.Interface()))
			}
		}
		return list
	case reflect.Struct:
		return structToJSON(v)
	default:
		return v.Convert(reflect.TypeFor[float64]()).Float()
	}
}

func structToJSON(v reflect.Value) object {
	json := object{}
	for field, value := range v.Fields() {
		json[plain(field.Name)] = toJSON(value.Interface())
	}
	switch value := v.Interface().(type) {
	case hullwire.Shape:
		return object{plain(v.Type().Name()): json}
	case hullwire.StepResult:
		json["answers"].(object)["error"] = json["answerserr"]
	case hullwire.Polyhedron:
		var sizes, corners []uint32
		for _, face := range value.Faces {
			sizes, corners = append(sizes, uint32(len(face))), append(corners, face...)
		}
		json["facesizes"], json["facevertices"] = toJSON(sizes), toJSON(corners)
	}
	return json
}
