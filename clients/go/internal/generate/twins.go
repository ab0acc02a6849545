package main

import (
	"strings"

	"google.golang.org/protobuf/types/descriptorpb"
)

// makeTwin rewrites a file so that each packed fixed-width column is `bytes`, which has the same
// wire form and moves with one copy. The twin gets another package and path, so that it cannot
// clash in protobuf's registry with stubs that a program generates from the contract itself.
func makeTwin(file *descriptorpb.FileDescriptorProto) {
	rename := func(names ...*string) {
		for _, name := range names {
			if name != nil {
				*name = strings.Replace(*name, "hullwire.", "hullwire_twin.", 1)
				*name = strings.Replace(*name, "hullwire/", "hullwire_twin/", 1)
			}
		}
	}
	rename(file.Name, file.Package)
	for i := range file.Dependency {
		rename(&file.Dependency[i])
	}
	file.Options = &descriptorpb.FileOptions{GoPackage: new(module + "/internal/pb")}
	file.SourceCodeInfo = nil
	for _, service := range file.Service {
		for _, method := range service.Method {
			rename(method.InputType, method.OutputType)
		}
	}

	var visit func([]*descriptorpb.DescriptorProto)
	visit = func(messages []*descriptorpb.DescriptorProto) {
		for _, message := range messages {
			visit(message.NestedType)
			for _, field := range message.Field {
				rename(field.TypeName)
				if isColumn(field) {
					field.Label = descriptorpb.FieldDescriptorProto_LABEL_OPTIONAL.Enum()
					field.Type = descriptorpb.FieldDescriptorProto_TYPE_BYTES.Enum()
				}
			}
		}
	}
	visit(file.MessageType)
}

func isColumn(field *descriptorpb.FieldDescriptorProto) bool {
	switch field.GetType() {
	case descriptorpb.FieldDescriptorProto_TYPE_BOOL,
		descriptorpb.FieldDescriptorProto_TYPE_FLOAT,
		descriptorpb.FieldDescriptorProto_TYPE_DOUBLE,
		descriptorpb.FieldDescriptorProto_TYPE_FIXED32,
		descriptorpb.FieldDescriptorProto_TYPE_FIXED64:
		return field.GetLabel() == descriptorpb.FieldDescriptorProto_LABEL_REPEATED
	}
	return false
}
