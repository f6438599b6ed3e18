package model

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"google.golang.org/genai"

	"github.com/sandworld/sandworld/arena/results"
	"github.com/sandworld/sandworld/wire"
)

var gemini = provider{
	keys: []string{"GEMINI_API_KEY", "GOOGLE_API_KEY"}, efforts: []string{"minimal", "low", "medium", "high", "xhigh"},
	connect: func(c config) (Model, error) {
		client, err := genai.NewClient(context.Background(), &genai.ClientConfig{
			APIKey: c.key, Backend: genai.BackendGeminiAPI, HTTPClient: c.http, HTTPOptions: genai.HTTPOptions{BaseURL: c.baseURL},
		})
		if err != nil {
			return nil, c.failure(0, err) // its message may quote the whole configuration
		}
		return func(system string, tools []wire.Tool) Conversation {
			settings := &genai.GenerateContentConfig{SystemInstruction: genai.NewContentFromText(system, genai.RoleUser)}
			if c.effort != "" {
				settings.ThinkingConfig = &genai.ThinkingConfig{ThinkingLevel: genai.ThinkingLevel(strings.ToUpper(c.effort))}
			}
			var functions []*genai.FunctionDeclaration
			for _, tool := range tools {
				functions = append(functions, &genai.FunctionDeclaration{Name: tool.Name, Description: tool.Description, ParametersJsonSchema: schemaOf(tool)})
			}
			if functions != nil {
				settings.Tools = []*genai.Tool{{FunctionDeclarations: functions}}
			}
			return &geminiConversation{config: c, client: client, settings: settings}
		}, nil
	},
}

type geminiConversation struct {
	config
	client   *genai.Client
	settings *genai.GenerateContentConfig
	history  []*genai.Content
}

var geminiRefusals = []genai.FinishReason{
	genai.FinishReasonSafety, genai.FinishReasonRecitation, genai.FinishReasonBlocklist, genai.FinishReasonProhibitedContent, genai.FinishReasonSPII,
}

func (c *geminiConversation) Send(ctx context.Context, input Input) (Reply, error) {
	var parts []*genai.Part
	for _, result := range input.Results {
		key := map[bool]string{false: "output", true: "error"}[result.Failed]
		response := &genai.FunctionResponse{ID: result.ID, Name: result.Name, Response: map[string]any{key: result.Text}}
		if result.Image != nil {
			response.Parts = []*genai.FunctionResponsePart{genai.NewFunctionResponsePartFromBytes(result.Image, "image/png")}
		}
		parts = append(parts, &genai.Part{FunctionResponse: response})
	}
	for _, part := range input.Message {
		if parts = append(parts, genai.NewPartFromText(part.Text)); part.Image != nil {
			parts = append(parts, genai.NewPartFromBytes(part.Image, "image/png"))
		}
	}
	c.history = append(c.history, genai.NewContentFromParts(parts, genai.RoleUser))

	response, err := c.client.Models.GenerateContent(ctx, c.model, c.history, c.settings)
	if err != nil {
		apiErr, _ := errors.AsType[genai.APIError](err)
		return Reply{}, c.failure(apiErr.Code, err)
	}
	reply := Reply{Refused: response.PromptFeedback != nil && response.PromptFeedback.BlockReason != ""}
	if usage := response.UsageMetadata; usage != nil {
		reply.Tokens = results.Tokens{
			Input: int64(usage.PromptTokenCount - usage.CachedContentTokenCount), CacheRead: int64(usage.CachedContentTokenCount),
			Output: int64(usage.CandidatesTokenCount + usage.ThoughtsTokenCount),
		}
	}
	if len(response.Candidates) == 0 {
		return reply, nil
	}
	candidate := response.Candidates[0]
	if reply.Refused = slices.Contains(geminiRefusals, candidate.FinishReason); candidate.Content == nil || len(candidate.Content.Parts) == 0 {
		return reply, nil
	}
	for _, part := range candidate.Content.Parts {
		switch call := part.FunctionCall; {
		case call != nil:
			arguments, _ := json.Marshal(call.Args) // they came from JSON
			reply.Calls = append(reply.Calls, Call{call.ID, call.Name, string(arguments)})
		case part.Thought:
			reply.Reasoning += part.Text
		default:
			reply.Text += part.Text
		}
	}
	c.history = append(c.history, candidate.Content) // with its thought signatures
	return reply, nil
}
