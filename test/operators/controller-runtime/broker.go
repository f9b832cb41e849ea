package main

import (
	"context"
	"fmt"
	"net"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"
)

const brokerPort = "8080"

// brokerOf is the pod that a Queue with spec.brokerImage owns, and nil for any other Queue.
func brokerOf(queue *unstructured.Unstructured) *corev1.Pod {
	image, _, _ := unstructured.NestedString(queue.Object, "spec", "brokerImage")
	if image == "" {
		return nil
	}
	return &corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{Namespace: queue.GetNamespace(), Name: queue.GetName() + "-broker"},
		Spec: corev1.PodSpec{
			TerminationGracePeriodSeconds: new(int64(1)),
			Containers:                    []corev1.Container{{Name: "broker", Image: image, Command: []string{"httpd", "-f", "-p", brokerPort}}},
		},
	}
}

func (r *queueReconciler) startBroker(ctx context.Context, queue *unstructured.Unstructured) error {
	broker := brokerOf(queue)
	if broker == nil {
		return nil
	}
	if err := controllerutil.SetControllerReference(queue, broker, r.Scheme()); err != nil {
		return err
	}
	return client.IgnoreAlreadyExists(r.Create(ctx, broker))
}

// flushBroker fails for good once the broker has been deleted, as a Queue that is going gets no new one.
func (r *queueReconciler) flushBroker(ctx context.Context, queue *unstructured.Unstructured) error {
	broker := brokerOf(queue)
	if broker == nil {
		return nil
	}
	if err := r.uncached.Get(ctx, client.ObjectKeyFromObject(broker), broker); err != nil {
		return err
	}
	if broker.DeletionTimestamp != nil || broker.Status.PodIP == "" {
		return fmt.Errorf("the broker %s is not running", broker.Name)
	}
	connection, err := net.DialTimeout("tcp", net.JoinHostPort(broker.Status.PodIP, brokerPort), 5*time.Second)
	if err != nil {
		return err
	}
	return connection.Close()
}
