package hullwire

import "iter"

type page[T any] struct {
	entries   []T
	nextToken string
}

func everyPage[T any](fetch func(token string) (page[T], error)) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		for token := ""; ; {
			page, err := fetch(token)
			if err != nil {
				yield(*new(T), err)
				return
			}
			for _, entry := range page.entries {
				if !yield(entry, nil) {
					return
				}
			}
			if token = page.nextToken; token == "" {
				return
			}
		}
	}
}
