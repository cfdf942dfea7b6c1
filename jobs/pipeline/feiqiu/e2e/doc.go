// Package e2e tests the way from recorded fetches to the warehouse's tables, on real workers. It has only tests.
package e2e
