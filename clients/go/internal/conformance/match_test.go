package conformance

import (
	"fmt"
	"math"
	"slices"
	"testing"
)

// expand replaces each {"$repeat": list, "times": n}.
func expand(json any) any {
	switch json := json.(type) {
	case object:
		if list, repeats := json["$repeat"].([]any); repeats {
			return slices.Repeat(list, int(json["times"].(float64)))
		}
		for name, value := range json {
			json[name] = expand(value)
		}
	case []any:
		for i, value := range json {
			json[i] = expand(value)
		}
	}
	return json
}

// mismatch describes the first way in which got is not what want asks for, or is empty.
func mismatch(want, got any, tolerance float64) string {
	fields, isObject := got.(object)
	entries, isList := got.([]any)
	switch want := want.(type) {
	case nil:
		return ""
	case object:
		if members, some := want["$contains"].([]any); some {
			for _, member := range members {
				if !slices.ContainsFunc(entries, func(entry any) bool { return mismatch(member, entry, tolerance) == "" }) {
					return fmt.Sprintf(" lacks %v", member)
				}
			}
			return ""
		}
		if !isObject {
			break
		}
		for name, value := range want {
			if fault := mismatch(value, fields[plain(name)], tolerance); fault != "" {
				return "." + name + fault
			}
		}
		return ""
	case []any:
		if !isList || len(entries) != len(want) {
			break
		}
		for i, value := range want {
			if fault := mismatch(value, entries[i], tolerance); fault != "" {
				return fmt.Sprintf("[%d]%s", i, fault)
			}
		}
		return ""
	default:
		if want == got {
			return ""
		}
		wanted, wantsNumber := number(want)
		if value, isNumber := got.(float64); isNumber && wantsNumber &&
			(value == wanted || math.Abs(value-wanted) <= tolerance || math.IsNaN(value) && math.IsNaN(wanted)) {
			return ""
		}
	}
	return fmt.Sprintf(" is %.200s, want %.200s", fmt.Sprint(got), fmt.Sprint(want))
}

func TestTheMatcherSeesEachKindOfDifference(t *testing.T) {
	for _, differing := range [][2]any{
		{1.0, 1.2}, {1.0, math.NaN()}, {"NaN", 0.0}, {"AXIS_X", 2.0}, {"a", "b"}, {false, nil}, {0.0, nil},
		{[]any{}, []any{1.0}}, {[]any{}, nil}, {[]any{nil, 1.0}, []any{1.0, 2.0}},
		{object{}, nil}, {object{"a": 1.0}, object{"b": 1.0}}, {object{"$contains": []any{"a"}}, []any{"b"}},
	} {
		if mismatch(differing[0], differing[1], 0.1) == "" {
			t.Errorf("%v passes for %v", differing[1], differing[0])
		}
	}
}
