// Package soak has only a test, which plays episodes while their pages, browsers and drivers are killed.
package soak
