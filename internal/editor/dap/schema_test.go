package dap

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
)

// A schema is the part of JSON Schema that the protocol's specification uses for what an adapter sends.
type schema struct {
	Ref         string `json:"$ref"`
	Type        any
	AllOf       []*schema
	Enum        []any
	Required    []string
	Properties  map[string]*schema
	Items       *schema
	Definitions map[string]*schema
}

// specification is the protocol's own schema, a copy of which comes with go-dap.
var specification = sync.OnceValues(func() (root *schema, err error) {
	folder, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}", "github.com/google/go-dap").Output()
	if err != nil {
		return nil, err
	}
	data, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(folder)), "cmd", "gentypes", "debugProtocol.json"))
	if err != nil {
		return nil, err
	}
	return root, json.Unmarshal(data, &root)
})

func typeOf(value any) string {
	switch v := value.(type) {
	case bool:
		return "boolean"
	case float64:
		if v == math.Trunc(v) {
			return "integer"
		}
		return "number"
	case string:
		return "string"
	case []any:
		return "array"
	case map[string]any:
		return "object"
	}
	return "null"
}

func (s *schema) check(root *schema, path string, value any) (err error) {
	if s == nil {
		return fmt.Errorf("%s is not in the specification", path)
	}
	if s.Ref != "" {
		return root.Definitions[filepath.Base(s.Ref)].check(root, path, value)
	}
	for _, part := range s.AllOf {
		err = errors.Join(err, part.check(root, path, value))
	}
	if s.Type != nil && !strings.Contains(fmt.Sprint(s.Type), typeOf(value)) || s.Enum != nil &&
		!slices.Contains(s.Enum, value) {
		return fmt.Errorf("%s cannot be %v", path, value)
	}
	object, _ := value.(map[string]any)
	for _, name := range s.Required {
		if _, ok := object[name]; !ok {
			err = errors.Join(err, fmt.Errorf("%s lacks %s", path, name))
		}
	}
	for name, property := range s.Properties {
		if member, ok := object[name]; ok {
			err = errors.Join(err, property.check(root, path+"."+name, member))
		}
	}
	if items, ok := value.([]any); ok && s.Items != nil {
		for _, item := range items {
			err = errors.Join(err, s.Items.check(root, path+"[]", item))
		}
	}
	return err
}

// conforms holds a message from the adapter against the specification.
func conforms(message map[string]any) error {
	root, err := specification()
	if err != nil {
		return err
	}
	name := fmt.Sprint(message["command"], "Response")
	if message["type"] == "event" {
		name = fmt.Sprint(message["event"], "Event")
	} else if message["success"] == false {
		name = "errorResponse"
	}
	return root.Definitions[strings.ToUpper(name[:1])+name[1:]].check(root, name, message)
}
