// Command generate reads the contract's descriptor set from its standard input, and writes the
// module's generated files under the folder that it is given. generate.sh runs it.
package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"os/exec"
	"path/filepath"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/descriptorpb"
	"google.golang.org/protobuf/types/pluginpb"
)

const module = "hullwire.invalid/hullwire"

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: generate FOLDER <DESCRIPTOR_SET")
	}
	if err := generate(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func generate(folder string) error {
	input, err := io.ReadAll(os.Stdin)
	if err != nil {
		return err
	}
	var contract descriptorpb.FileDescriptorSet
	if err := proto.Unmarshal(input, &contract); err != nil {
		return err
	}
	limits, err := limitsSource(contract.File)
	if err != nil {
		return err
	}
	for _, file := range contract.File {
		makeTwin(file)
	}
	files, err := runPlugin(contract.File)
	if err != nil {
		return err
	}
	files["limits.gen.go"] = limits

	messages := filepath.Join(folder, "internal", "pb")
	if err := errors.Join(os.RemoveAll(messages), os.MkdirAll(messages, 0o777)); err != nil {
		return err
	}
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(folder, name), content, 0o666); err != nil {
			return err
		}
	}
	return nil
}

// runPlugin stands in for protoc, whose version would otherwise appear in the files.
func runPlugin(twins []*descriptorpb.FileDescriptorProto) (map[string][]byte, error) {
	request := &pluginpb.CodeGeneratorRequest{Parameter: new("module=" + module), ProtoFile: twins}
	for _, file := range twins {
		request.FileToGenerate = append(request.FileToGenerate, file.GetName())
	}
	input, err := proto.Marshal(request)
	if err != nil {
		return nil, err
	}
	plugin := exec.Command("go", "run", "google.golang.org/protobuf/cmd/protoc-gen-go")
	plugin.Stdin, plugin.Stderr = bytes.NewReader(input), os.Stderr
	output, err := plugin.Output()
	if err != nil {
		return nil, fmt.Errorf("protoc-gen-go: %w", err)
	}
	var response pluginpb.CodeGeneratorResponse
	if err := proto.Unmarshal(output, &response); err != nil {
		return nil, err
	}
	if response.Error != nil {
		return nil, errors.New(response.GetError())
	}
	files := map[string][]byte{}
	for _, file := range response.File {
		files[file.GetName()] = []byte(file.GetContent())
	}
	return files, nil
}
