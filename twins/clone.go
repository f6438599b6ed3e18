package twins

import (
	"reflect"
	"sync"
)

// Clone copies plain data deeply.
func Clone[T any](value T) T {
	detach(reflect.ValueOf(&value).Elem())
	return value
}

// detach replaces everything that v shares with another value by a copy.
func detach(v reflect.Value) {
	switch v.Kind() {
	case reflect.Struct:
		for _, i := range sharedFields(v.Type()) {
			detach(v.Field(i))
		}
	case reflect.Array:
		for i := range v.Len() {
			detach(v.Index(i))
		}
	case reflect.Slice:
		if v.IsNil() {
			return
		}
		fresh := reflect.MakeSlice(v.Type(), v.Len(), v.Len())
		reflect.Copy(fresh, v)
		v.Set(fresh)
		if shares(v.Type().Elem()) {
			for i := range v.Len() {
				detach(v.Index(i))
			}
		}
	case reflect.Map:
		if v.IsNil() {
			return
		}
		fresh := reflect.MakeMapWithSize(v.Type(), v.Len())
		for key, value := range v.Seq2() {
			fresh.SetMapIndex(key, detached(value))
		}
		v.Set(fresh)
	case reflect.Pointer:
		if !v.IsNil() {
			v.Set(detached(v.Elem()).Addr())
		}
	case reflect.Interface:
		if !v.IsNil() {
			v.Set(detached(v.Elem()))
		}
	}
}

// shares reports whether copies of such a value may share something that can change.
func shares(t reflect.Type) bool {
	if t.Kind() == reflect.Struct {
		return len(sharedFields(t)) > 0
	}
	return t.Kind() > reflect.Complex128 && t.Kind() != reflect.String
}

var sharedByType sync.Map

func sharedFields(t reflect.Type) []int {
	if known, ok := sharedByType.Load(t); ok {
		return known.([]int)
	}
	var fields []int
	for i := range t.NumField() {
		if shares(t.Field(i).Type) {
			fields = append(fields, i)
		}
	}
	sharedByType.Store(t, fields)
	return fields
}

func detached(v reflect.Value) reflect.Value {
	fresh := reflect.New(v.Type()).Elem()
	fresh.Set(v)
	detach(fresh)
	return fresh
}
