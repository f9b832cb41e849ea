package main

import (
	"context"

	admissionv1 "k8s.io/api/admission/v1"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"
)

type queueValidator struct{}

// Handle refuses one name, so that a test can see that the webhook is called, and every delete that it is asked about.
func (queueValidator) Handle(_ context.Context, request admission.Request) admission.Response {
	if request.Name == "reserved" {
		return admission.Denied("that name is reserved")
	}
	if request.Operation == admissionv1.Delete {
		return admission.Denied("queues may not be deleted")
	}
	return admission.Allowed("")
}
