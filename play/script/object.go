package script

import (
	"maps"
	"reflect"
	"slices"
	"sync"

	"github.com/dop251/goja"
)

// plainObject shows the fields and methods of a Go struct as a plain object, which takes new properties.
// Each is wrapped when it is first read, since a script uses few of them and there may be thousands of scripts.
type plainObject struct {
	vm      *goja.Runtime
	of      reflect.Value
	members map[string]member
	// values has what was read or set. A member that was deleted is nil.
	values map[string]goja.Value
}

// member is the index of a field or of a method.
type member struct {
	index    int
	isMethod bool
}

// objectOf takes a pointer to a struct.
func objectOf[T any](vm *goja.Runtime, of *T) *goja.Object {
	value := reflect.ValueOf(of)
	return vm.NewDynamicObject(&plainObject{vm: vm, of: value, members: membersOf(value.Type())})
}

var membersByType sync.Map

func membersOf(pointer reflect.Type) map[string]member {
	if known, ok := membersByType.Load(pointer); ok {
		return known.(map[string]member)
	}
	members := map[string]member{}
	for i := range pointer.NumMethod() {
		members[pointer.Method(i).Name] = member{index: i, isMethod: true}
	}
	for i := range pointer.Elem().NumField() {
		if field := pointer.Elem().Field(i); field.IsExported() {
			members[field.Name] = member{index: i}
		}
	}
	membersByType.Store(pointer, members)
	return members
}

func (o *plainObject) Get(name string) goja.Value {
	if value, known := o.values[name]; known {
		return value
	}
	m, exists := o.members[name]
	switch {
	case !exists:
		return nil
	case m.isMethod:
		o.Set(name, o.vm.ToValue(o.of.Method(m.index).Interface()))
	default:
		o.Set(name, o.vm.ToValue(o.of.Elem().Field(m.index).Interface()))
	}
	return o.values[name]
}

func (o *plainObject) Set(name string, value goja.Value) bool {
	if o.values == nil {
		o.values = map[string]goja.Value{}
	}
	o.values[name] = value
	return true
}

func (o *plainObject) Has(name string) bool    { return o.Get(name) != nil }
func (o *plainObject) Delete(name string) bool { return o.Set(name, nil) }

func (o *plainObject) Keys() []string {
	names := slices.AppendSeq(slices.Collect(maps.Keys(o.members)), maps.Keys(o.values))
	slices.Sort(names)
	return slices.DeleteFunc(slices.Compact(names), func(name string) bool { return !o.Has(name) })
}
