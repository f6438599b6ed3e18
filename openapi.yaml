openapi: 3.0.3
info:
  title: Sandworld
  version: 0.1.0
  description: >-
    Agents operate simulated apps through the screen or through tools, and one verifier grades both.
    Errors are RFC 9457 problems with a stable `code`.
  license: { name: Apache-2.0 }
paths:
  /healthz:
    get:
      operationId: health
      summary: Answers 200 when the server is ready.
      responses:
        "200":
          description: Ready.
          content: { application/json: { schema: { $ref: "#/components/schemas/Health" } } }
        default: { $ref: "#/components/responses/Failure" }
  /envs:
    get:
      operationId: listEnvs
      summary: Lists the worlds.
      responses:
        "200":
          description: The worlds.
          content: { application/json: { schema: { $ref: "#/components/schemas/EnvList" } } }
        default: { $ref: "#/components/responses/Failure" }
  /envs/{env}/tasks:
    get:
      operationId: listTasks
      summary: Lists a world's tasks.
      parameters:
        - { name: env, in: path, required: true, schema: { type: string } }
      responses:
        "200":
          description: The tasks.
          content: { application/json: { schema: { $ref: "#/components/schemas/TaskList" } } }
        default: { $ref: "#/components/responses/Failure" }
  /sessions:
    post:
      operationId: createSession
      summary: Starts an episode of a task, or opens a page of an allowed origin.
      security: [{ token: [] }]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/SessionRequest" } } }
      responses:
        "201":
          description: The new session.
          content: { application/json: { schema: { $ref: "#/components/schemas/Session" } } }
        default: { $ref: "#/components/responses/Failure" }
  /sessions/{id}:
    delete:
      operationId: deleteSession
      summary: Ends a session and forgets it.
      parameters: [{ $ref: "#/components/parameters/ID" }]
      responses:
        "204": { description: Gone. }
        default: { $ref: "#/components/responses/Failure" }
  /sessions/{id}/observation:
    get:
      operationId: observe
      summary: Takes a fresh observation.
      parameters: [{ $ref: "#/components/parameters/ID" }]
      responses:
        "200":
          description: The screen now.
          content: { application/json: { schema: { $ref: "#/components/schemas/Observation" } } }
        default: { $ref: "#/components/responses/Failure" }
  /sessions/{id}/act:
    post:
      operationId: act
      summary: Performs one action, waits for the work that it started, and observes.
      parameters:
        - $ref: "#/components/parameters/ID"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/Action" } } }
      responses:
        "200":
          description: What came of the action.
          content: { application/json: { schema: { $ref: "#/components/schemas/ActResult" } } }
        default: { $ref: "#/components/responses/Failure" }
  /sessions/{id}/tools/{name}:
    post:
      operationId: callTool
      summary: Calls one of the world's tools. A refusal by the world is a 422 `refused`.
      parameters:
        - $ref: "#/components/parameters/ID"
        - { name: name, in: path, required: true, schema: { type: string } }
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        content: { application/json: { schema: { $ref: "#/components/schemas/Object" } } }
      responses:
        "200":
          description: The tool's result.
          content: { application/json: { schema: { $ref: "#/components/schemas/ToolResult" } } }
        default: { $ref: "#/components/responses/Failure" }
  /sessions/{id}/submit:
    post:
      operationId: submit
      summary: Ends the episode and grades it. Asked again, it gives the same verdict.
      parameters: [{ $ref: "#/components/parameters/ID" }]
      requestBody:
        content: { application/json: { schema: { $ref: "#/components/schemas/Submission" } } }
      responses:
        "200":
          description: The verdict.
          content: { application/json: { schema: { $ref: "#/components/schemas/Verdict" } } }
        default: { $ref: "#/components/responses/Failure" }
  /sessions/{id}/fork:
    post:
      operationId: fork
      summary: Makes an independent copy of a session at this step.
      security: [{ token: [] }]
      parameters: [{ $ref: "#/components/parameters/ID" }]
      responses:
        "201":
          description: The copy.
          content: { application/json: { schema: { $ref: "#/components/schemas/Session" } } }
        default: { $ref: "#/components/responses/Failure" }
  /sessions/{id}/trace:
    get:
      operationId: getTrace
      summary: Gives the steps and the call log so far.
      security: [{ token: [] }]
      parameters: [{ $ref: "#/components/parameters/ID" }]
      responses:
        "200":
          description: The trace.
          content: { application/json: { schema: { $ref: "#/components/schemas/Trace" } } }
        default: { $ref: "#/components/responses/Failure" }
  /sessions/{id}/prompt:
    get:
      operationId: getPrompt
      summary: Gives what to show a model, which is a system prompt, the task, the tools and the screen now.
      parameters:
        - $ref: "#/components/parameters/ID"
        - $ref: "#/components/parameters/SomList"
      responses:
        "200":
          description: The prompt.
          content: { application/json: { schema: { $ref: "#/components/schemas/Prompt" } } }
        default: { $ref: "#/components/responses/Failure" }
  /sessions/{id}/step:
    post:
      operationId: step
      summary: Takes a model's call of one of the prompt's tools, and gives what to show it next. A refused call is a 200 with `code`.
      parameters:
        - $ref: "#/components/parameters/ID"
        - $ref: "#/components/parameters/SomList"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/ModelCall" } } }
      responses:
        "200":
          description: What to show the model.
          content: { application/json: { schema: { $ref: "#/components/schemas/Shown" } } }
        default: { $ref: "#/components/responses/Failure" }
  /runs:
    get:
      operationId: listRuns
      summary: Lists the Arena's runs.
      responses:
        "200":
          description: The runs, newest first.
          content: { application/json: { schema: { $ref: "#/components/schemas/RunList" } } }
        default: { $ref: "#/components/responses/Failure" }
    post:
      operationId: uploadRun
      summary: Adds a run to the Arena, whole or not at all. A repeat changes nothing, and shards merge.
      security: [{ token: [] }]
      requestBody:
        required: true
        description: A zip of a bench folder (`results.jsonl`, `traces/`, `screens/`), or `results.jsonl` alone.
        content:
          application/octet-stream: { schema: { type: string, format: binary } }
      responses:
        "200":
          description: The run as it now stands.
          content: { application/json: { schema: { $ref: "#/components/schemas/Run" } } }
        default: { $ref: "#/components/responses/Failure" }
  /runs/{id}:
    get:
      operationId: exportRun
      summary: Gives a run back as a zip of its bench folder.
      security: [{ token: [] }]
      parameters: [{ $ref: "#/components/parameters/ID" }]
      responses:
        "200":
          description: The zip.
          content: { application/zip: { schema: { type: string, format: binary } } }
        default: { $ref: "#/components/responses/Failure" }
    delete:
      operationId: deleteRun
      summary: Removes a run from the Arena.
      security: [{ token: [] }]
      parameters: [{ $ref: "#/components/parameters/ID" }]
      responses:
        "204": { description: Gone. }
        default: { $ref: "#/components/responses/Failure" }
  /episodes:
    post:
      operationId: startEpisode
      tags: [site]
      summary: Starts an episode for another browser to show. With the routes below and `/envs`, this is the site protocol.
      security: [{ token: [] }]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/EpisodeRequest" } } }
      responses:
        "201":
          description: The new episode.
          content: { application/json: { schema: { $ref: "#/components/schemas/Episode" } } }
        default: { $ref: "#/components/responses/Failure" }
  /episodes/{id}:
    delete:
      operationId: deleteEpisode
      tags: [site]
      summary: Forgets an episode.
      parameters: [{ $ref: "#/components/parameters/ID" }]
      responses:
        "204": { description: Gone. }
        default: { $ref: "#/components/responses/Failure" }
  /episodes/{id}/ask:
    post:
      operationId: askInEpisode
      tags: [site]
      summary: Puts a question to the episode's user.
      parameters: [{ $ref: "#/components/parameters/ID" }]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/Question" } } }
      responses:
        "200":
          description: The user's reply.
          content: { application/json: { schema: { $ref: "#/components/schemas/Reply" } } }
        default: { $ref: "#/components/responses/Failure" }
  /episodes/{id}/submit:
    post:
      operationId: submitEpisode
      tags: [site]
      summary: Ends an episode and grades it.
      parameters: [{ $ref: "#/components/parameters/ID" }]
      requestBody:
        content: { application/json: { schema: { $ref: "#/components/schemas/Submission" } } }
      responses:
        "200":
          description: The verdict.
          content: { application/json: { schema: { $ref: "#/components/schemas/Verdict" } } }
        default: { $ref: "#/components/responses/Failure" }
components:
  securitySchemes:
    token:
      type: http
      scheme: bearer
      description: Needed only when the server was started with `--token`.
  parameters:
    ID: { name: id, in: path, required: true, schema: { type: string } }
    SomList:
      name: som_list
      in: query
      description: In `gui-som`, show the list of controls beside the marked screenshot.
      schema: { type: boolean }
    IdempotencyKey:
      name: Idempotency-Key
      in: header
      description: A repeat with the same key gets the first answer and has no effect.
      schema: { type: string, maxLength: 200 }
  responses:
    Failure:
      description: The request was refused, or failed.
      content: { application/problem+json: { schema: { $ref: "#/components/schemas/Problem" } } }
  schemas:
    Problem:
      type: object
      required: [title, status, code, detail]
      properties:
        title: { type: string }
        status: { type: integer }
        code: { type: string, description: A stable name for the kind of error. }
        detail: { type: string, description: "What went wrong, and what to do about it." }
    Object:
      type: object
      x-go-type: json.RawMessage
    Health:
      type: object
      required: [status]
      properties:
        status: { type: string }
    Viewport:
      type: object
      additionalProperties: false
      required: [width, height]
      properties:
        width: { type: integer, minimum: 100, maximum: 3840 }
        height: { type: integer, minimum: 100, maximum: 2160 }
    Env:
      type: object
      required: [id, title, viewport]
      properties:
        id: { type: string }
        title: { type: string }
        viewport: { $ref: "#/components/schemas/Viewport" }
    EnvList:
      type: object
      required: [envs]
      properties:
        envs: { type: array, items: { $ref: "#/components/schemas/Env" } }
    Task:
      type: object
      required: [id, title, difficulty, tags, split]
      properties:
        id: { type: string }
        title: { type: string }
        difficulty: { type: string, description: "`easy`, `medium` or `hard`." }
        tags: { type: array, items: { type: string } }
        split: { type: string, description: "`train` or `test`." }
    TaskList:
      type: object
      required: [tasks]
      properties:
        tasks: { type: array, items: { $ref: "#/components/schemas/Task" } }
    Mode:
      type: string
      description: The interface. Left out, observations have elements, text and a screenshot, and there are no tools.
      enum: [gui-ax, gui-screenshot, gui-som, hybrid, tools]
      x-enum-varnames: [ModeAX, ModeScreenshot, ModeSOM, ModeHybrid, ModeTools]
    SessionRequest:
      type: object
      description: Either `env` and `task_id`, or `url`.
      additionalProperties: false
      properties:
        env: { type: string, maxLength: 200 }
        task_id: { type: string, maxLength: 200 }
        seed: { type: integer, format: int64, minimum: 0, maximum: 9007199254740991, description: 0 when left out. }
        url: { type: string, maxLength: 8000, description: A page of an `--allow-origin` origin. It is not graded. }
        viewport: { allOf: [{ $ref: "#/components/schemas/Viewport" }], x-go-type-skip-optional-pointer: false, description: For `url` only; 1280×800 when left out. }
        mode: { $ref: "#/components/schemas/Mode" }
        marks: { type: boolean, description: Adds `marked_screenshot` when the mode is `hybrid` or left out. }
        outline: { type: boolean, description: Adds `outline` to observations that have elements. }
        max_steps: { type: integer, minimum: 1, maximum: 10000, description: "Actions and tool calls allowed; 10,000 when left out." }
        idle_ttl_s: { type: integer, minimum: 1, maximum: 86400, description: Seconds without a call after which the session expires; 1800 when left out. }
        coordinates:
          type: string
          enum: [pixels, grid1000]
          x-enum-varnames: [Pixels, Grid1000]
          description: With `grid1000`, an action's `x` and `y` run from 0 to 1000 across the screen. Boxes stay in pixels.
        look: { type: string, maxLength: 200, description: "`default`, `dark`, `dense` or `interruptions`. It changes no state and no verdict." }
        params: { $ref: "#/components/schemas/Object" }
    Tool:
      type: object
      required: [name, description, input_schema]
      properties:
        name: { type: string }
        description: { type: string }
        input_schema: { $ref: "#/components/schemas/Object" }
    Session:
      type: object
      required: [id, instruction, policy, decline_reasons]
      properties:
        id: { type: string, description: "Whoever has it may observe, act and submit in this session." }
        instruction: { type: string }
        policy: { type: string }
        decline_reasons: { type: array, items: { type: string } }
        observation: { allOf: [{ $ref: "#/components/schemas/Observation" }], x-go-type-skip-optional-pointer: false }
        tools: { type: array, items: { $ref: "#/components/schemas/Tool" } }
    Box:
      type: object
      description: The visible part of a control, in CSS pixels of the top viewport.
      required: [x, y, width, height]
      properties:
        x: { type: integer }
        y: { type: integer }
        width: { type: integer }
        height: { type: integer }
    Element:
      type: object
      required: [id, role, name, box]
      properties:
        id: { type: integer, description: The control's mark. It lasts as long as the control and its name do. }
        role: { type: string }
        name: { type: string }
        box: { $ref: "#/components/schemas/Box" }
        value: { type: string, x-go-type-skip-optional-pointer: false, description: A select's value is its label. Passwords are masked. }
        checked: { type: boolean, x-go-type-skip-optional-pointer: false }
        disabled: { type: boolean }
        expanded: { type: boolean, x-go-type-skip-optional-pointer: false }
        selected: { type: boolean, x-go-type-skip-optional-pointer: false }
        focused: { type: boolean }
        options: { type: array, items: { type: string } }
    Scroll:
      type: object
      description: Where the pane that an untargeted scroll would move stands, and how far it can go.
      required: [x, y, max_x, max_y]
      properties:
        x: { type: integer }
        y: { type: integer }
        max_x: { type: integer }
        max_y: { type: integer }
    Dialog:
      type: object
      required: [type, message]
      properties:
        type: { type: string, description: "`alert`, `confirm`, `prompt` or `beforeunload`." }
        message: { type: string }
    Download:
      type: object
      required: [name, size]
      properties:
        name: { type: string }
        size: { type: integer, format: int64 }
    Observation:
      type: object
      required: [id, title, viewport, scroll, settled]
      properties:
        id: { type: string }
        title: { type: string }
        viewport: { $ref: "#/components/schemas/Viewport" }
        elements:
          type: array
          description: Every control that is visible and unobstructed, once, in reading order.
          items: { $ref: "#/components/schemas/Element" }
          x-omitempty: false
          x-omitzero: true
        text: { type: string, x-go-type-skip-optional-pointer: false, description: "What is on screen now, in reading order, a table row to a line." }
        outline: { type: string, description: "The text and the controls in one compact form, as a model is shown them." }
        screenshot: { type: string, format: byte, description: A PNG of the viewport. }
        marked_screenshot: { type: string, format: byte, description: The same with each element's box and number. }
        scroll: { $ref: "#/components/schemas/Scroll" }
        settled: { type: boolean, description: False when work that the action started was still going on. }
        dialog: { allOf: [{ $ref: "#/components/schemas/Dialog" }], x-go-type-skip-optional-pointer: false }
        downloads: { type: array, items: { $ref: "#/components/schemas/Download" } }
    Target:
      type: object
      description: Where a drag ends, as an element or a point.
      additionalProperties: false
      properties:
        element: { type: integer, minimum: 1 }
        x: { type: number, format: double, x-go-type-skip-optional-pointer: false }
        y: { type: number, format: double, x-go-type-skip-optional-pointer: false }
    File:
      type: object
      additionalProperties: false
      required: [name]
      properties:
        name: { type: string, minLength: 1, maxLength: 200 }
        content_base64: { type: string, x-go-type: "[]byte", x-omitempty: false, x-omitzero: true, description: "Left out, the file is this episode's download of that name." }
    Verify:
      type: object
      description: What the action must bring about. Either `text`, or a target with `attribute` and `equals`.
      additionalProperties: false
      properties:
        text: { type: string, maxLength: 10000, description: Text that appears on screen. }
        element: { type: integer, minimum: 1 }
        x: { type: number, format: double, x-go-type-skip-optional-pointer: false }
        y: { type: number, format: double, x-go-type-skip-optional-pointer: false }
        role: { type: string, maxLength: 100, description: The role that the target must have. }
        attribute: { type: string, enum: [text, name, value, checked], x-go-type: string }
        equals: { type: string, maxLength: 10000, x-go-type-skip-optional-pointer: false }
        timeout_ms: { type: integer, minimum: 0, maximum: 30000, x-go-type-skip-optional-pointer: false, description: 3000 when left out. }
    Action:
      type: object
      description: One action. Its target is `element`, or `x` and `y`.
      additionalProperties: false
      required: [action]
      properties:
        action:
          type: string
          maxLength: 100
          description: "`click`, `type`, `select`, `key`, `scroll`, `hover`, `drag`, `upload`, `dialog`, `back`, `wait` or `ask_user`."
        element: { type: integer, minimum: 1, description: The target's number. }
        x: { type: number, format: double, x-go-type-skip-optional-pointer: false, description: The target's distance from the left edge. }
        y: { type: number, format: double, x-go-type-skip-optional-pointer: false, description: The target's distance from the top edge. }
        button: { type: string, maxLength: 100, description: "`left` (the default), `right` or `middle`." }
        count: { type: integer, minimum: 1, maximum: 3, description: 2 for a double click. }
        modifiers: { type: array, maxItems: 4, items: { type: string, maxLength: 100 }, description: "Keys to hold: `shift`, `ctrl`, `alt`, `meta`." }
        hold_ms: { type: integer, minimum: 0, maximum: 10000, description: How long the button stays down before it is released or moved. }
        text: { type: string, maxLength: 100000, x-go-type-skip-optional-pointer: false, description: "The text to enter. Date and time fields take ISO values, such as 2031-03-09." }
        press_enter: { type: boolean, description: Press Enter afterwards. }
        append: { type: boolean, description: Add to the field's content instead of replacing it. }
        option: { type: string, maxLength: 10000, x-go-type-skip-optional-pointer: false, description: "The option's label, else its value." }
        key: { type: string, maxLength: 100, description: "A key or a chord, such as `Enter`, `Escape` or `ctrl+a`." }
        direction: { type: string, maxLength: 100, description: "`up`, `down`, `left` or `right`." }
        amount: { type: integer, minimum: 1, maximum: 1000000, description: Pixels to scroll; most of a screen when left out. }
        to: { allOf: [{ $ref: "#/components/schemas/Target" }], x-go-type-skip-optional-pointer: false }
        move_ms: { type: integer, minimum: 0, maximum: 10000, description: How long the move takes. }
        dwell_ms: { type: integer, minimum: 0, maximum: 10000, description: How long to stay over the end before releasing. }
        files: { type: array, maxItems: 20, items: { $ref: "#/components/schemas/File" } }
        accept: { type: boolean, x-go-type-skip-optional-pointer: false, description: "True for OK, false for Cancel." }
        ms: { type: integer, minimum: 0, maximum: 30000, x-go-type-skip-optional-pointer: false, description: Milliseconds to wait. }
        message: { type: string, maxLength: 10000, description: The question for the user. }
        observation_id: { type: string, maxLength: 100, description: Refuses the action unless this is the latest observation and is unused. }
        settle_ms: { type: integer, minimum: 0, maximum: 30000, x-go-type-skip-optional-pointer: false, description: The longest wait for the page to settle; 3000 when left out. 0 observes at once. }
        verify: { allOf: [{ $ref: "#/components/schemas/Verify" }], x-go-type-skip-optional-pointer: false }
        compact: { type: boolean, description: "With `verify`: a success answers with `verification` and `observation_id` alone." }
    Verification:
      type: object
      required: [ok]
      properties:
        ok: { type: boolean }
        before: { type: string, x-go-type-skip-optional-pointer: false }
        after: { type: string, x-go-type-skip-optional-pointer: false }
    ActResult:
      type: object
      properties:
        observation: { allOf: [{ $ref: "#/components/schemas/Observation" }], x-go-type-skip-optional-pointer: false }
        observation_id: { type: string, description: In a compact answer. }
        user_reply: { type: string }
        verification: { allOf: [{ $ref: "#/components/schemas/Verification" }], x-go-type-skip-optional-pointer: false }
    ToolResult:
      type: object
      required: [result]
      properties:
        result: { x-go-type: json.RawMessage, nullable: true, x-go-type-skip-optional-pointer: true }
    Submission:
      type: object
      description: An answer, a decline, or neither.
      additionalProperties: false
      properties:
        answer:
          description: The reply to a look-up, in the form that the instruction gives.
          x-go-type: Answer
          anyOf:
            - { type: string, maxLength: 100000 }
            - { type: number }
            - { type: boolean }
            - { type: array, maxItems: 1000, items: { anyOf: [{ type: string, maxLength: 1000 }, { type: number }] } }
        decline: { type: string, maxLength: 200, description: One of the session's `decline_reasons`. }
    Check:
      type: object
      required: [id, passed, detail]
      properties:
        id: { type: string }
        passed: { type: boolean }
        detail: { type: string }
    Verdict:
      type: object
      required: [passed, score, failed_checks, checks]
      properties:
        passed: { type: boolean }
        score: { type: number, format: double, minimum: 0, maximum: 1 }
        failed_checks: { type: array, items: { type: string } }
        checks: { type: array, items: { $ref: "#/components/schemas/Check" } }
        task_version: { type: string, description: Changes when the task's meaning does. }
    Call:
      type: object
      description: A line of the call log, which is a write, `ask_user` or `submit`.
      required: [name, args, wait_ms]
      properties:
        name: { type: string }
        args: { $ref: "#/components/schemas/Object" }
        refusal: { type: string }
        reply: { type: string }
        wait_ms: { type: number, format: double, description: "The time since the line before, or since the episode was first shown." }
    Step:
      type: object
      description: An action or a tool call, as applied.
      required: [calls, ms]
      properties:
        action: { allOf: [{ $ref: "#/components/schemas/Action" }], x-go-type-skip-optional-pointer: false }
        target: { type: string, description: The role and name of the control that the action was aimed at. }
        tool: { type: string }
        args: { $ref: "#/components/schemas/Object" }
        calls: { type: integer, description: The length of the call log after this step. }
        screen: { type: string, description: A hash of the settled screen after this step. }
        ms: { type: number, format: double }
    Trace:
      type: object
      required: [format_version, session, instruction, steps, calls]
      properties:
        format_version: { type: integer }
        session: { $ref: "#/components/schemas/SessionRequest" }
        task_version: { type: string }
        instruction: { type: string }
        steps: { type: array, items: { $ref: "#/components/schemas/Step" } }
        calls: { type: array, items: { $ref: "#/components/schemas/Call" } }
        verdict: { allOf: [{ $ref: "#/components/schemas/Verdict" }], x-go-type-skip-optional-pointer: false }
    Prompt:
      type: object
      required: [system, task, tools]
      properties:
        system: { type: string, description: "The rules and the policy, which all modes share, and then the description of the interface." }
        task: { type: string }
        tools: { type: array, items: { $ref: "#/components/schemas/Tool" } }
        screen: { allOf: [{ $ref: "#/components/schemas/Shown" }], x-go-type-skip-optional-pointer: false }
    ModelCall:
      type: object
      additionalProperties: false
      required: [name]
      properties:
        name: { type: string, maxLength: 1000 }
        arguments: { x-go-type: json.RawMessage, nullable: true, description: "An object, or a string that holds one." }
    Shown:
      type: object
      description: "`text` and `image` are for the model. The rest is for the loop around it."
      required: [text, steps]
      properties:
        text: { type: string }
        image: { type: string, format: byte, description: A PNG. }
        code: { type: string, description: "The error's code, if the call was refused." }
        steps: { type: integer, description: The length of the step log now. }
        observation: { allOf: [{ $ref: "#/components/schemas/Observation" }], x-go-type-skip-optional-pointer: false, description: Without its images. }
        verdict: { allOf: [{ $ref: "#/components/schemas/Verdict" }], x-go-type-skip-optional-pointer: false, description: After `finish`. }
    Run:
      type: object
      required: [id, agent, episodes, grading, uploaded_at]
      properties:
        id: { type: string }
        agent: { type: string }
        episodes: { type: integer }
        grading: { type: string, description: "`regraded`, `not_matching`, `other_versions` or `not_regraded`." }
        uploaded_at: { type: string, format: date-time }
    RunList:
      type: object
      required: [runs]
      properties:
        runs: { type: array, items: { $ref: "#/components/schemas/Run" } }
    EpisodeRequest:
      type: object
      additionalProperties: false
      required: [env, task_id]
      properties:
        env: { type: string, maxLength: 200 }
        task_id: { type: string, maxLength: 200 }
        seed: { type: integer, format: int64, minimum: 0, maximum: 9007199254740991, x-omitempty: false }
        look: { type: string, maxLength: 200 }
        params: { $ref: "#/components/schemas/Object" }
    Episode:
      type: object
      required: [id, play_url, instruction]
      properties:
        id: { type: string }
        play_url: { type: string, description: "The episode's page, on this site. It may be relative." }
        instruction: { type: string }
        policy: { type: string }
        decline_reasons: { type: array, items: { type: string } }
    Question:
      type: object
      additionalProperties: false
      required: [message]
      properties:
        message: { type: string, minLength: 1, maxLength: 10000 }
    Reply:
      type: object
      required: [reply]
      properties:
        reply: { type: string }
