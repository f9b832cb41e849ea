package main

import (
	"context"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	corev1 "k8s.io/client-go/applyconfigurations/core/v1"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"
)

type queueReconciler struct {
	client.Client
	uncached       client.Reader
	kind           schema.GroupVersionKind
	proofNamespace string
	cleanupTime    time.Duration
}

func (r *queueReconciler) newQueue() *unstructured.Unstructured {
	queue := &unstructured.Unstructured{}
	queue.SetGroupVersionKind(r.kind)
	return queue
}

func (r *queueReconciler) Reconcile(ctx context.Context, request ctrl.Request) (ctrl.Result, error) {
	queue, finalizer := r.newQueue(), r.kind.Group+"/cleanup"
	if err := r.Get(ctx, request.NamespacedName, queue); err != nil {
		return ctrl.Result{}, client.IgnoreNotFound(err)
	}
	if queue.GetDeletionTimestamp() == nil {
		if controllerutil.AddFinalizer(queue, finalizer) {
			return ctrl.Result{}, r.Update(ctx, queue)
		}
		return ctrl.Result{}, r.startBroker(ctx, queue)
	}
	if !controllerutil.RemoveFinalizer(queue, finalizer) {
		return ctrl.Result{}, nil
	}
	if err := r.cleanUp(ctx, queue); err != nil {
		return ctrl.Result{}, err
	}
	return ctrl.Result{}, client.IgnoreNotFound(r.Update(ctx, queue))
}

func (r *queueReconciler) cleanUp(ctx context.Context, queue *unstructured.Unstructured) error {
	ctrl.LoggerFrom(ctx).Info("Cleaning up")
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(r.cleanupTime):
	}
	if err := r.flushBroker(ctx, queue); err != nil {
		return err
	}
	proof := corev1.ConfigMap(queue.GetName(), r.proofNamespace).WithData(map[string]string{"uid": string(queue.GetUID())})
	return r.Apply(ctx, proof, client.FieldOwner("queue-operator"))
}
